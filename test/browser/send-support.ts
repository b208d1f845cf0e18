export const linkOf = (page) => page.locator('[data-link]').getAttribute('data-link');
