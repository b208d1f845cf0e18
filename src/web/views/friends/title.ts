/** A name as it stands in its group's title, without the number that ends a suggested one. */
export const nameInTitle = (name: string): string => name.replace(/([\p{L}\p{M}]) ?\d\d$/u, '$1');
