import { messages } from '../i18n/messages/index.ts';
import type { ChosenPicture } from './choice.ts';

export const titleOf = (picture: ChosenPicture): string =>
  picture.kind === 'photo' ? messages.pictures.photo.title : picture.title;
