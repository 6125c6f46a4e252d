import { Inbox, MessagesSquare, Plus } from "lucide-react";
import { useState } from "react";
import type { QuestionsScreen } from "@/shared/generated/types";
import { FormError } from "@/shared/ui/fields";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { Tabs } from "@/shared/ui/Tabs";
import { AnswerDialog, type Draft } from "./AnswerDialog";
import { useChanges, usePages } from "./api";
import { OlderEntries } from "./Entry";
import { Asked, Published } from "./entries";

const TABS = [
  { id: "queue", label: "Por revisar" },
  { id: "published", label: "Publicadas" },
] as const;

export function QuestionsAdmin(screen: QuestionsScreen) {
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("queue");
  const [draft, setDraft] = useState<Draft | null>(null);
  const queue = usePages("questions", screen.queue);
  const published = usePages("answers", screen.published);
  const changes = useChanges();
  const questions = queue.data.pages.flatMap((page) => page.questions);
  const answers = published.data.pages.flatMap((page) => page.answers);

  function write() {
    setDraft({
      title: "Nueva pregunta",
      text: { question: "", answer: "" },
      save: changes.publish,
    });
  }

  return (
    <>
      <PageHeader
        title="Preguntas"
        subtitle={`Lo que le preguntan al asistente, sin datos de quién. Lo que no publiques se borra a los ${screen.retention_days} días.`}
        back={{ href: "/admin", label: "Administración" }}
      >
        <button type="button" className="btn btn-primary" onClick={write}>
          <Plus size={18} /> Nueva pregunta
        </button>
      </PageHeader>
      {screen.problem && (
        <div className="mb-5">
          <FormError message={`La última pregunta quedó sin respuesta. ${screen.problem}`} />
        </div>
      )}
      <Tabs label="Preguntas" tabs={TABS} selected={tab} onSelect={setTab}>
        {tab === "queue" ? (
          <div className="grid gap-4">
            {questions.map((asked) => (
              <Asked key={asked.id} asked={asked} onDraft={setDraft} />
            ))}
            {questions.length === 0 && (
              <EmptyState icon={Inbox} title="No hay preguntas por revisar" />
            )}
            <OlderEntries list={queue} />
          </div>
        ) : (
          <div className="grid gap-4">
            {answers.map((answer) => (
              <Published key={answer.id} answer={answer} onDraft={setDraft} />
            ))}
            {answers.length === 0 && (
              <EmptyState icon={MessagesSquare} title="Todavía no publicaste ninguna respuesta" />
            )}
            <OlderEntries list={published} />
          </div>
        )}
      </Tabs>
      {draft && (
        <AnswerDialog
          {...draft}
          publicContacts={screen.public_contacts}
          onClose={() => setDraft(null)}
        />
      )}
    </>
  );
}
