import { useState } from "preact/hooks";
import { change } from "../api/client";
import type { Invitation, Player, PublicCard } from "../api/table";
import type { Message } from "../api/types";
import { notify } from "../state/notices";
import { link } from "../state/route";
import { isShared, reloadPage } from "../state/session";
import { useCommand, useTask } from "../state/task";
import { Button, Form, Input } from "../ui/controls";
import { Page, Problem } from "../ui/page";
import { listed, nameOf } from "../ui/words";
import { Cards, useCards } from "./cards";
import { InvitationDialog } from "./invitation";
import { ChooseCharacter, HandOver, usePlayers } from "./owner";

function HowToShare() {
  return (
    <div class="stack">
      <p>
        To let the players join from their phones, stop kiai and start it again with{" "}
        <code>kiai serve --share</code>, on this campaign.
      </p>
      <p>Then invite each of them here. It is plain HTTP, so use a network that you trust.</p>
    </div>
  );
}

type Invite = (name: string) => Promise<void>;

function InviteForm({ invite }: { invite: Invite }) {
  const [name, setName] = useState("");
  const task = useTask();
  const submit = async () => {
    await invite(name.trim());
    setName("");
  };
  return (
    <Form onSubmit={() => task.run(submit)}>
      <div class="row joined">
        <Input label="A player’s name" required value={name} onChange={setName} />
        <button type="submit" class="primary">
          Invite
        </button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

function Seat({ player, plays, invite }: { player: Player; plays: PublicCard[]; invite: Invite }) {
  const { name, invited, online } = player;
  const [giving, setGiving] = useState(false);
  const run = useCommand();
  const revoke = async () => {
    if (!confirm(`End ${name}’s link? Their characters stay in the campaign.`)) return;
    const { message } = await change<Message>("players/revoke", { name });
    reloadPage();
    notify({ done: message });
  };
  return (
    <li>
      <div class="row spread">
        <h3>{name}</h3>
        <span class={online ? "presence online" : "presence"}>
          {online ? "Online" : invited ? "Away" : "No link"}
        </span>
      </div>
      <p class="hint">
        {plays.length > 0 ? `Plays ${listed(plays.map(nameOf))}` : "No character yet"}
      </p>
      <div class="row ways">
        <Button label={`Give a character to ${name}`} onClick={() => setGiving(true)}>
          Give a character
        </Button>
        {isShared() && (
          <Button label={`New link for ${name}`} onClick={() => run(() => invite(name))}>
            New link
          </Button>
        )}
        {invited && (
          <Button label={`Revoke ${name}`} onClick={() => run(revoke)}>
            Revoke
          </Button>
        )}
      </div>
      {giving && <ChooseCharacter player={name} onClose={() => setGiving(false)} />}
    </li>
  );
}

function Players({ cards = [] }: { cards?: PublicCard[] }) {
  const players = usePlayers();
  const [invitation, setInvitation] = useState<Invitation>();
  const named = (name: string) =>
    players?.find((player) => player.name.toLowerCase() === name.toLowerCase());
  const invite: Invite = async (name) => {
    if (named(name)?.invited && !confirm(`Make a new link for ${name}? The old one will end.`))
      return;
    setInvitation(await change<Invitation>("players", { name }));
    reloadPage();
  };
  return (
    <section class="stack">
      <h2>Players</h2>
      {isShared() ? <InviteForm invite={invite} /> : <HowToShare />}
      <ul class="plain seats">
        {players?.map((player) => (
          <Seat
            key={player.name}
            player={player}
            plays={cards.filter(({ owner }) => owner === player.name)}
            invite={invite}
          />
        ))}
      </ul>
      {isShared() && players?.length === 0 && (
        <p class="hint">Each player gets a link and a QR code, with nothing to install.</p>
      )}
      {invitation && (
        <InvitationDialog
          invitation={invitation}
          joined={Boolean(named(invitation.name)?.online)}
          onClose={() => setInvitation(undefined)}
        />
      )}
    </section>
  );
}

export function TablePage() {
  const cards = useCards();
  return (
    <Page title="The table">
      {" "}
      <div class="home">
        <Players cards={cards} />
        <section class="stack">
          <h2>What the players see of each other</h2>
          <Cards cards={cards ?? []}>
            {(card) => (
              <div class="row spread">
                <a href={link(`record/${card.id}`)} aria-label={`Sheet of ${nameOf(card)}`}>
                  Sheet
                </a>
                <HandOver character={card} />
              </div>
            )}
          </Cards>
          {cards?.length === 0 && <p class="empty">No player has a character yet.</p>}
        </section>
      </div>
    </Page>
  );
}
