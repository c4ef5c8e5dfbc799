import { ListTree, Plus, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { moveToBin } from "../../archive/bin";
import { store, useStored } from "../../archive/state";
import type { RepertoireLine } from "../../engine/archive";
import type { Color } from "../../game/board";
import { type Game, gameUpTo, newGame, toRecord } from "../../game/record";
import { moveText, words } from "../../game/text";
import type { TreeNode } from "../../game/tree";
import { navigate } from "../../state/route";
import { change } from "../../state/stored";
import { showToast } from "../../state/toasts";
import { placeIn, replaceStudy, study } from "../../study/state";
import { StudyLayout } from "../../study/study-layout";
import { Button, Choice, colorOptions, IconButton } from "../../ui/controls";
import { addLines, listLines, removeLine } from "./messages";
import { options } from "./state";
import { text } from "./text";

const MAX_NAME_LENGTH = 100;

const branches = ({ children }: TreeNode): boolean =>
  children.length > 1 || children.some(branches);

async function add(game: Game, side: Color, name: string): Promise<void> {
  const { added } = await addLines({ game: toRecord(game), side, name });
  showToast({ message: added > 0 ? text.added(added) : text.nothingNew });
}

function LineItem({ line }: { line: RepertoireLine }): JSX.Element {
  const { id, name, start, moves } = line;
  const written = moves.map(moveText).join(" ");
  const show = (): void => replaceStudy(placeIn(newGame(start, moves)));
  return (
    <li>
      <button type="button" onClick={show}>
        {name && <bdi>{name}</bdi>}
        <span>{written}</span>
      </button>
      <IconButton
        icon={Trash2}
        label={text.remove(name || written)}
        onClick={() => moveToBin(() => removeLine({ line: id }))}
      />
    </li>
  );
}

export function RepertoireEditor(): JSX.Element {
  const { game, path } = study.value;
  const { side } = options.value;
  const [name, setName] = useState("");
  const lines = useStored(listLines)?.lines.filter((line) => line.side === side);
  const addPath = (): void => store(add(gameUpTo({ game, path }), side, name));
  return (
    <StudyLayout lines={[]} plain>
      <section class="card padded stack repertoire-form">
        <div class="card-head">
          <h2>{text.repertoire}</h2>
          <IconButton icon={X} label={text.back} onClick={() => navigate("practice")} />
        </div>
        <p class={path.length > 0 ? "repertoire-path" : "note"}>
          {path.map(moveText).join(" ") || text.playLine}
        </p>
        <Choice
          label={text.yourColor}
          value={side}
          options={colorOptions()}
          onChange={(value) => change(options, { side: value })}
        />
        <input
          type="text"
          aria-label={text.lineName}
          placeholder={text.lineName}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && addPath()}
        />
        <div class="row">
          <Button kind="primary" icon={Plus} disabled={path.length === 0} onClick={addPath}>
            {text.addLine}
          </Button>
          {branches(game.root) && (
            <Button icon={ListTree} onClick={() => store(add(game, side, name))}>
              {text.addAll}
            </Button>
          )}
        </div>
      </section>
      <section class="card repertoire-lines" aria-label={text.linesFor(words[side])}>
        {lines?.length === 0 && <p class="note">{text.noLines(words[side])}</p>}
        <ul>
          {lines?.map((line) => (
            <LineItem key={line.id} line={line} />
          ))}
        </ul>
      </section>
    </StudyLayout>
  );
}
