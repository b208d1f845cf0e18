import type { JSX } from 'preact';
import text from '../../words/compiled/players.ts';
import { nameOf } from '../profile/names.ts';
import { album, pictureCount } from '../store/kept/album.ts';
import { journey, totalStars } from '../store/kept/journey.ts';
import { lessons } from '../store/kept/lessons.ts';
import { deletedPhotos } from '../store/kept/pictures.ts';
import { faceUrl, who } from '../store/kept/who.ts';
import type { Stores } from '../store/stores.ts';
import './player-card.css';

export const countsOf = (stores: Stores): { stars: number; pictures: number } => ({
  stars: totalStars(stores.of(lessons).value, stores.of(journey).value),
  pictures: pictureCount(stores.of(album).value, stores.of(deletedPhotos).value),
});

/** A player, told apart from another of the same name and face by where they are and what they have done. */
export function PlayerCard({ stores, where }: { stores: Stores; where?: string }): JSX.Element {
  const player = stores.of(who).value;
  return (
    <div class="player-card">
      <img src={faceUrl(player)} alt="" />
      <p>
        {where && <span class="muted small">{where}</span>}
        <b dir="auto" translate={!player.name}>
          {nameOf(player)}
        </b>
        <span class="small">{text.backup.counts(countsOf(stores))}</span>
      </p>
    </div>
  );
}
