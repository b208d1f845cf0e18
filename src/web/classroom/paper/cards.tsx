import type { JSX } from 'preact';
import type { Card, Group } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/term.ts';
import { absoluteUrl, hrefOf } from '../../platform/router.ts';
import { QrCode } from '../../sharing/qr-code.tsx';
import { typedAddress } from '../../sharing/reach.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Name } from '../../ui/name.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { teachersKey } from '../class-key.ts';
import { KEYS, KeyPicture, picturesOf } from '../door/keys.tsx';
import { byName, Face } from '../face.tsx';
import { inGroupsOf } from '../in-groups.ts';
import { describe } from '../refusals.ts';
import { classes } from '../teacher/use-desk.ts';

const CARDS_ON_A_SHEET = 10;

function SignInCard({ pupil, group, classKey }: { pupil: Card; group: Group; classKey: string }): JSX.Element {
  const url = absoluteUrl(hrefOf('class', { card: pupil.card, key: classKey }));
  return (
    <div class="sign-in-card" data-link={url}>
      <div>
        <h2>
          <Face face={pupil.face} />
          <Name of={pupil} />
        </h2>
        {pupil.password ? (
          <p class="card-pictures" role="img" aria-label={picturesOf(pupil.password)}>
            {[...pupil.password].map((digit, place) => (
              <KeyPicture key={place} name={KEYS[Number(digit)]!} />
            ))}
          </p>
        ) : (
          <p>{text.cards.ownPictures}</p>
        )}
        <small>
          <Name of={group} />
          <br />
          <bdi translate={false}>{typedAddress()}</bdi>
        </small>
      </div>
      <QrCode url={url} />
    </div>
  );
}

/** Of the pupils named, or else of all. */
export function Cards({ group, only }: { group: Group; only: readonly string[] | undefined }): JSX.Element {
  const { data, error } = useLoaded(group.id, async () => ({
    ...(await classes.cards(group.id)),
    classKey: teachersKey(group.id),
  }));
  if (!data) return <Alert>{Boolean(error) && describe(error)}</Alert>;
  const pupils = byName(data.pupils).filter(({ id }) => only?.includes(id) ?? true);
  return (
    <>
      {inGroupsOf(CARDS_ON_A_SHEET, pupils).map((some) => (
        <div key={some[0]!.id} class="sheet cards">
          {some.map((pupil) => (
            <SignInCard key={pupil.id} pupil={pupil} group={group} classKey={data.classKey} />
          ))}
        </div>
      ))}
    </>
  );
}
