// Tells which pasted names are people whom the evening knows already.
import { nameKey, type Person } from '#lib/game/evening/people.ts';
import { isListed } from '#lib/game/evening/seats.ts';
import { groupsBy } from '#lib/game/grouped.ts';
import type { View } from '#lib/game/view.ts';
import type { ListedPerson } from '#lib/list-reader/read-people.ts';

const keyOf = ({ name, note }: ListedPerson): string => nameKey(`${name}\n${note}`);

/**
 * For each line, the person of that name and note, if there is one. Each is matched once, so two of
 * one name stay two. A winner who is not on the list counts, so a list pasted anew keeps their wins.
 */
export function knownAmong(
  pasted: readonly ListedPerson[],
  { evening, ledger }: Pick<View, 'evening' | 'ledger'>,
): (Person | undefined)[] {
  const unlisted = ledger.people.filter(({ id }) => !isListed(evening, id));
  const known = groupsBy<Person, string>([...evening.plan.people, ...unlisted], keyOf);
  const met = new Map<string, number>();
  return pasted.map((person) => {
    const key = keyOf(person);
    const before = met.get(key) ?? 0;
    met.set(key, before + 1);
    return known.get(key)?.[before];
  });
}
