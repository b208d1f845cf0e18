import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import learn from '../../../words/compiled/learn.ts';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Mascot } from './mascot.tsx';
import { addProfile, changeProfile, chooseProfile, currentProfile, family, nameOf, savedProfile } from './profiles.ts';
import { COLOUR_COUNT, cleanName, MAX_NAME_LENGTH, type Profile, sameName, totalStars } from './progress.ts';

const PLUS = { path: 'M12 5v14M5 12h14' };

/** What the player has asked the form to do. */
type Asked = 'add' | 'change' | undefined;

interface ProfileFormProps {
  /** Without it, the form is for someone new. */
  readonly changed: Profile | undefined;
  readonly asked: Asked;
}

/** Nothing is stored before Done, so Esc leaves everyone as they were. */
function ProfileForm({ changed, asked }: ProfileFormProps): JSX.Element {
  const text = learn.profiles;
  const { profiles } = family.value;
  const field = useRef<HTMLInputElement>(null);
  const suggested = changed?.colour ?? profiles.length % COLOUR_COUNT;
  const [colour, setColour] = useState(suggested);
  const namesake = (name: string): Profile | undefined =>
    profiles.find((other) => other.id !== changed?.id && sameName(other.name, cleanName(name)));
  const clashes = (name: string): boolean => Boolean(changed?.name && !sameName(changed.name, name) && namesake(name));

  useLayoutEffect(() => {
    if (asked) field.current!.focus();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    const name = cleanName(field.current!.value);
    closeThen(() => save(name));
  }

  function save(name: string): void {
    const known = changed?.name ? undefined : namesake(name);
    if (known) chooseProfile(known.id);
    else if (changed) changeProfile(savedProfile().id, (profile) => ({ ...profile, name, colour }));
    else if (asked || name || colour !== suggested) addProfile(name, colour);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <h3>{changed ? text.changing({ name: nameOf(changed) }) : text.someoneNew}</h3>
      <label class="field">
        <span>{text.name}</span>
        <input
          ref={field}
          class="input"
          dir="auto"
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          defaultValue={changed?.name}
          onInput={({ currentTarget: input }) => input.setCustomValidity(clashes(input.value) ? text.taken : '')}
        />
      </label>
      <fieldset class="field">
        <legend>{text.colour}</legend>
        <div class="segments colour-choice">
          {text.colours.map((label, each) => (
            <label key={label}>
              <input
                type="radio"
                name="colour"
                aria-label={label}
                checked={each === colour}
                onChange={() => setColour(each)}
              />
              <span>
                <Mascot colour={each} />
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <button type="submit" class="button primary">
        {text.done}
      </button>
    </form>
  );
}

/** A name typed here says who is playing. It replaces another name only after "Change name or colour". */
export function ProfileDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = learn.profiles;
  const current = currentProfile();
  const [asked, setAsked] = useState<Asked>();
  const changed = asked === 'change' || (!asked && !current.name) ? current : undefined;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="profile-list">
        {family.value.profiles.map((profile) => (
          <button
            key={profile.id}
            type="button"
            class="button"
            aria-pressed={profile === current && asked !== 'add'}
            onClick={() => {
              chooseProfile(profile.id);
              setAsked(undefined);
            }}
          >
            <Mascot colour={profile.colour} />
            <PlayerName profile={profile} />
            <small>{text.stars({ stars: totalStars(profile) })}</small>
          </button>
        ))}
        <button type="button" class="button" aria-pressed={asked === 'add'} onClick={() => setAsked('add')}>
          <Icon icon={PLUS} />
          {text.add}
        </button>
      </div>
      {!changed && !asked && (
        <button type="button" class="button small" onClick={() => setAsked('change')}>
          {text.change}
        </button>
      )}
      <ProfileForm key={`${current.id} ${asked}`} changed={changed} asked={asked} />
    </Dialog>
  );
}

export function PlayerName({ profile }: { profile: Profile }): JSX.Element {
  return (
    <span class="profile-name" dir="auto" translate={!profile.name}>
      {nameOf(profile)}
    </span>
  );
}
