/** Asks what an item is when the armory does not know its name. */

import { Choices, Select } from "@shell";
import type { ItemKind, ItemQuestion } from "../types.gen";

type Props = {
  questions: ItemQuestion[] | undefined;
  kinds: ItemKind[];
  onKinds: (kinds: ItemKind[]) => void;
};

export function UnknownItems({ questions = [], kinds, onKinds }: Props) {
  const answer = (name: string, like: ItemKind["like"]) => {
    const others = questions.map((each) => each.name).filter((each) => each !== name);
    onKinds([...kinds.filter((kind) => others.includes(kind.name)), { name, like }]);
  };
  return (
    <>
      {questions.map(({ name, like, sorts }) => {
        const sort = sorts.find(({ likes }) => likes.some((each) => each.like === like));
        return (
          <div key={name} class="stack tight">
            <Choices
              label={`What is “${name}”?`}
              options={sorts.map(({ label, likes }) => ({ value: likes[0].like, label }))}
              value={sort?.likes[0].like}
              onChange={(chosen) => answer(name, chosen)}
            />
            {sort && sort.likes.length > 1 && (
              <Select
                label={`“${name}” works like`}
                options={sort.likes.map((each) => ({ value: each.like, label: each.label }))}
                value={like}
                onChange={(chosen) => answer(name, chosen)}
              />
            )}
          </div>
        );
      })}
    </>
  );
}
