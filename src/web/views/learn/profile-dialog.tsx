import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { messages } from '../../i18n/messages/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Mascot } from './mascot.tsx';
import { addProfile, changeProfile, chooseProfile, currentProfile, family } from './profiles.ts';
import { COLOUR_COUNT, cleanName, MAX_NAME_LENGTH, type Profile, totalStars } from './progress.ts';

const text = messages.learn.profiles;
const PLUS = { path: 'M12 5v14M5 12h14' };

export const nameOf = (profile: Profile): string =>
  profile.name || text.unnamed(family.value.profiles.indexOf(profile) + 1);

export function ProfileDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const current = currentProfile();
  const nameField = useRef<HTMLInputElement>(null);
  const change = (part: Partial<Profile>): void => changeProfile(current.id, (profile) => ({ ...profile, ...part }));

  function switchTo(choose: () => void): void {
    choose();
    nameField.current!.value = currentProfile().name;
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="profile-list">
        {family.value.profiles.map((profile) => (
          <button
            key={profile.id}
            type="button"
            class="button"
            aria-pressed={profile === current}
            onClick={() => switchTo(() => chooseProfile(profile.id))}
          >
            <Mascot colour={profile.colour} />
            <span class="profile-name">{nameOf(profile)}</span>
            <small>{text.stars(totalStars(profile))}</small>
          </button>
        ))}
        <button
          type="button"
          class="button"
          onClick={() => {
            switchTo(addProfile);
            nameField.current!.focus();
          }}
        >
          <Icon icon={PLUS} />
          {text.add}
        </button>
      </div>
      <form class="stack" method="dialog">
        <label class="field">
          <span>{text.name}</span>
          <input
            ref={nameField}
            class="input"
            autocomplete="off"
            maxLength={MAX_NAME_LENGTH}
            defaultValue={current.name}
            onInput={(event) => change({ name: cleanName(event.currentTarget.value) })}
          />
        </label>
        <fieldset class="field">
          <legend>{text.colour}</legend>
          <div class="segments colour-choice">
            {Array.from({ length: COLOUR_COUNT }, (_, colour) => (
              <label key={colour}>
                <input
                  type="radio"
                  name="colour"
                  aria-label={text.colours[colour]}
                  checked={colour === current.colour}
                  onChange={() => change({ colour })}
                />
                <span>
                  <Mascot colour={colour} />
                </span>
              </label>
            ))}
          </div>
        </fieldset>
        <button type="submit" class="button primary">
          {text.done}
        </button>
      </form>
    </Dialog>
  );
}
