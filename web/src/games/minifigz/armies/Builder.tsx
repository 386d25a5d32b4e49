import { Notice, navigate, openTable, pageHref, Spinner } from "@shell";
import { useWorkshop } from "../panels/kit/workshop";
import type { Army, Options } from "../types.gen";
import { Editor } from "./builder/Editor";
import { Shelf } from "./builder/Shelf";
import { useSavedArmies } from "./builder/saved";
import { FairPlay, SplitTheBox } from "./fairness/FairPlay";
import "./builder/builder.css";

const show = (id = "") => navigate(pageHref("minifigz", "builder", id));

function fight(army: Army, rival: Army) {
  const options: Options = {
    field: "random",
    goal: "last standing",
    sides: [{ army }, { army: rival, bot: "veteran" }],
  };
  return openTable({ game: "minifigz", title: army.name, options });
}

/** The army builder with no table. `rest` is the id of the saved army that is open. */
export default function Builder({ rest = "" }: { rest?: string }) {
  const { workshop, error } = useWorkshop();
  const open = useSavedArmies().saved.find(({ id }) => id === rest);
  if (!workshop) return error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  return (
    <div class="fb">
      {open ? (
        <Editor
          key={open.id}
          workshop={workshop}
          {...open}
          side={0}
          onFight={fight}
          onOpen={show}
          onClose={() => show()}
          action={(army, rival) => (
            <>
              <FairPlay army={army} rival={rival} />
              <SplitTheBox army={army} rival={rival} />
            </>
          )}
        />
      ) : (
        <Shelf workshop={workshop} onEdit={show} />
      )}
    </div>
  );
}
