export const hints = {};

export const learn = {};
