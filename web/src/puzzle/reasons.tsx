// Why the answer is better than the game's move. A reason that is pressed goes on the board.

import { Eye } from "lucide-preact";
import type { JSX } from "preact";
import { worded } from "../engine/messages";
import type { Reason, ReviewedMove } from "../engine/review";
import { discsText, words } from "../game/text";
import { text } from "./text";

interface ReasonsProps {
  mistake: ReviewedMove;
  shown?: Reason;
  onShow: (reason?: Reason) => void;
}

export function Reasons({ mistake, shown, onShow }: ReasonsProps): JSX.Element {
  const { side, move, loss, exact, reasons = [] } = mistake;
  return (
    <div class="puzzle-reasons">
      <p class="note">{text.inGame(words[side], move, discsText(loss, exact))}</p>
      {reasons.map((reason) => (
        <button
          type="button"
          title={text.showReason}
          aria-pressed={reason === shown}
          onClick={() => onShow(reason === shown ? undefined : reason)}
        >
          <Eye size={17} aria-hidden />
          {worded(reason.message)}
        </button>
      ))}
    </div>
  );
}
