// Apple's Messages is reported to cut a link at an unbroken run of about 300 characters.

/** Puts a full stop after every 200 characters, but never at the end, where a chat would take it for punctuation. */
export const breakRuns = (text: string): string => text.replace(/.{200}(?=.)/g, '$&.');

export const joinRuns = (text: string): string => text.replaceAll('.', '');
