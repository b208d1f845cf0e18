// The build puts this in place of `ui/sounds.ts`. A puzzle in another's page has no settings, so it could not be muted.
export function prepareSound(): void {}

export function playSound(): void {}
