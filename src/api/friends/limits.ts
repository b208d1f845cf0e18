export const GROUP_KINDS = ['friends', 'class'] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

export const MAX_MEMBERS = 60;
export const MAX_GROUPS_PER_PLAYER = 50;
export const MAX_GROUP_NAME_LENGTH = 40;
/** A group is deleted when no member has used it for this long. A class outlasts the summer holidays. */
export const IDLE_DAYS: Readonly<Record<GroupKind, number>> = { friends: 90, class: 180 };

/** A class's invitation ends at the first of these. It has fewer places than the class, so nobody can take them all. */
export const INVITING = { minutes: 30, pupils: 40, devices: 100 } as const;
/** How long an operator's recovery link works, and a link for a second teacher. */
export const RECOVERY_DAYS = 7;

export const COUNTDOWN_MS = 4000;
/** The most tiles on a side of a race's board. */
export const MAX_RACE_SIDE = 8;
/** Older races live on only in the running table. */
export const KEPT_RACES = 20;

/** In one set. */
export const MAX_TASKS = 100;
export const MAX_SETS = 60;
/** In all the sets of a class. */
export const MAX_CLASS_TASKS = 400;
/** How many new devices one sign-in card can admit. */
export const CARD_DEVICES = 40;
/** The animals that enrolled pupils are given. None is an insult anywhere, as pig, monkey and owl are. */
export const PUPIL_FACES: readonly string[] = ['fox', 'frog', 'lion', 'elephant', 'panda', 'cat', 'rabbit'];
export const MAX_COLLECTION_LENGTH = 64_000;
/** How long "working" or "stuck" holds after the last report. */
export const NOW_LASTS_MS = 90_000;
/** A picture password is three digits, each naming one of nine pictures. */
export const PASSWORD_FORM = /^[0-8]{3}$/;
/**
 * `inARow` or `inAll` lock a pupil out of one device until a reset. All devices where the pupil has never signed in
 * share one `inAll`, so strangers try 25 of 729 passwords at most. `onADevice` within `pauseMinutes` pause that device.
 */
export const WRONG_PASSWORDS = { inARow: 5, inAll: 25, onADevice: 20, pauseMinutes: 60 } as const;

export const MAX_PHOTO_BYTES = 1_000_000;
export const MAX_PHOTOS_PER_PLAYER = 20;
export const PHOTO_DAYS = 30;
export const DEFAULT_PHOTO_SPACE_MB = 500;
