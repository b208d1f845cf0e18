import type { JSX } from 'preact';

/** Somebody's own words. They keep their direction, and no browser translates them. */
export const asTyped = (typed: string): JSX.Element => <bdi translate={false}>{typed}</bdi>;

export const Name = ({ of }: { of: { readonly name: string } }): JSX.Element => asTyped(of.name);
