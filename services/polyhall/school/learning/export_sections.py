"""What a pupil's answers suggest, on the page of their export."""

from collections.abc import Iterator

from polyhall.play.export_sections import Place, Reader, Section
from polyhall_proto import pb
from polyhall_rules.text.learning import misconception_words, skill_title


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    if any(skill.answers for skill in export.progress.skills):
        yield _skills(export, reader)
    if export.progress.misconceptions:
        yield _misconceptions(export.progress, reader)


def _skills(export: pb.PersonExport, reader: Reader) -> Section:
    say = reader.say
    text = say(
        "Polyhall counts the answers that they gave by themselves, at the first try and with no "
        "hint. From these it estimates how likely their next answer is to be right, and chooses "
        "their practice. It keeps {n:one wrong answer/# wrong answers} apart, to see whether they "
        "follow a pattern. Their teachers can see this. It is not a grade.",
        "Polyhall cuenta las respuestas que dio por su cuenta, al primer intento y sin pistas. Con "
        "ellas estima la probabilidad de que acierte la siguiente, y elige su práctica. Guarda "
        "aparte {n:una respuesta incorrecta/# respuestas incorrectas}, para ver si siguen un "
        "patrón. Sus docentes pueden ver esto. No es una calificación.",
        n=len(export.telling_answers),
    )
    if export.progress.guessing:
        text += say(
            " Their latest answers look like guesses, so they say little about what they know.",
            " Sus últimas respuestas parecen dadas al azar, así que dicen poco de lo que sabe.",
        )
    too_few = say("Too few to say", "Aún son pocas")
    rows: list[list[str | int]] = [
        [
            skill_title(skill.id, reader.language),
            skill.answers,
            skill.right,
            f"{skill.mastery:.0%}" if skill.HasField("mastery") else too_few,
        ]
        for skill in export.progress.skills
        if skill.answers
    ]
    columns = [say("Skill", "Destreza"), say("Answers", "Respuestas"), say("Right", "Aciertos")]
    columns.append(say("Estimate", "Estimación"))
    return Section(Place.LEARNING, say("Skills", "Destrezas"), text, columns=columns, rows=rows)


def _misconceptions(diagnosis: pb.Diagnosis, reader: Reader) -> Section:
    say = reader.say
    text = say(
        "Their answers make these common mix-ups likely, but not certain. Each leaves this list "
        "once their answers change.",
        "Por sus respuestas, estas confusiones comunes son probables, pero no seguras. Cada una "
        "sale de esta lista cuando sus respuestas cambian.",
    )
    rows = [
        [*misconception_words(found.id, reader.language), reader.day(found.evidence[0].at)]
        for found in diagnosis.misconceptions
    ]
    columns = [say("Likely", "Probable"), say("To try", "Para probar")]
    columns.append(say("Last seen", "Última vez"))
    title = say("Ideas to look at again", "Ideas para repasar")
    return Section(Place.LEARNING, title, text, columns=columns, rows=rows)
