import type { JSX } from "preact";
import { Playfield } from "../shell/playfield.tsx";
import { Status } from "../shell/status.tsx";
import { AfterLoss, DareButton } from "./after-loss.tsx";
import { AimHint } from "./aim-mark.tsx";
import type { OpenFireballs } from "./open-fireballs.ts";
import { useFireballsScene } from "./overlays.ts";
import { ResizeCorner } from "./resize-corner.tsx";

export function FireballsField({ game }: { game: OpenFireballs }): JSX.Element {
  const { player, fieldSize } = game;
  const { unscored, finalScore } = game.scoring;
  const scene = useFireballsScene(game);
  const lost = player.over.value;
  return (
    <Playfield
      label="Fireballs. Arrow keys aim, space fires, A and D move, and P pauses."
      size={fieldSize.size}
      scene={scene}
      onPointerDown={(event) => game.controls.onPointerDown(event)}
    >
      <Status>
        {unscored.value && <p class="chip">Unscored: {unscored.value}.</p>}
        {!lost && finalScore.value !== undefined && (
          <div class="chip">
            Scored {finalScore.value} {!game.isArcade && <DareButton game={game} />}
          </div>
        )}
        <AimHint player={player} />
      </Status>
      {!game.isArcade && <AfterLoss game={game} />}
      <ResizeCorner field={fieldSize} />
    </Playfield>
  );
}
