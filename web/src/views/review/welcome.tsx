import { Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { openText } from "../../open/open";
import { OpenForm } from "../../open/open-form";
import { Button } from "../../ui/controls";
import { text } from "./text";

// Sparring level 5 against itself. Black leads for most of it, and loses.
const EXAMPLE =
  "f5f6e6d6f7f4c5g4e7b5e3d3f3g5c6e2h5c7b6d7g3a5a6h4a4h6h3g6h7d8" +
  "f8b7c4e8b4c3a8a7f1b3d2c2f2c1d1a2b8c8a3b2a1b1g7g1e1g2h2h1h8g8";

export function Welcome(): JSX.Element {
  return (
    <section class="card padded stack welcome">
      <h2>{text.welcome}</h2>
      <p>{text.invitation}</p>
      <Button kind="primary" icon={Sparkles} onClick={() => openText(EXAMPLE)}>
        {text.example}
      </Button>
      <hr />
      <OpenForm />
    </section>
  );
}
