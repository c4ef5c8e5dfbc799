import { Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { START } from "../../game/board";
import { newGame } from "../../game/record";
import { openGame } from "../../open/open";
import { OpenForm } from "../../open/open-form";
import { Button } from "../../ui/controls";
import { text } from "./text";

// Two of the sparring levels played it.
const EXAMPLE = "f5 d6 c3 d3 c4";

export function Welcome(): JSX.Element {
  const openExample = (): void =>
    openGame(newGame(START, EXAMPLE.split(" "), { event: text.exampleEvent }));
  return (
    <section class="card padded stack welcome">
      <h2>{text.welcome}</h2>
      <p>{text.invitation}</p>
      <Button kind="primary" icon={Sparkles} onClick={openExample}>
        {text.example}
      </Button>
      <hr />
      <OpenForm />
    </section>
  );
}
