"""A teacher's screens in Spanish, with every refusal and warning that is quick to meet."""

import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, choose_list, link
from tests.support.hosted import District
from tests.support.lessons import Lesson, fixed_cards, take_every_seat
from tests.support.rosters import workbook

ENGLISH = re.compile(
    r"\b(?:the|is|are|not|this|that|and|of|with|your?|to|for|at|least|row|sheet|upload|name|class"
    r"|pupils?|tables?|lessons?|games?|deck|standard|right|wrong|paused|angles?|sides?)\b|`",
    re.IGNORECASE,
)
ALL_THAT_IS_SAID = """() => {
  const names = ["aria-label", "title", "alt", "placeholder"];
  const elements = [...document.body.querySelectorAll(":not(noscript)")];
  const texts = elements.flatMap((each) => [
    ...names.map((name) => each.getAttribute(name)),
    ...[...each.childNodes].map((node) => node instanceof Text && node.data),
  ]);
  return [document.title, ...texts].filter(Boolean);
}"""
UNTIDY_LIST = {
    "Sexto": [["Lista de sexto"], ["Ana Arco"], ["Beto Base"], ["Beto Base"]],
    "Notas": [["Date", "Score"], ["1", "2"]],
}


def says(page, words):
    """The screen comes to show these words, and nothing on it is in English."""
    expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()
    assert [text for text in page.evaluate(ALL_THAT_IS_SAID) if ENGLISH.search(text)] == []


def check_list(page, content, name="lista.csv"):
    choose_list(page, content, name)
    button(page, "Revisar el archivo").click()


def test_no_english_reaches_a_teacher_who_reads_spanish(visit, hosted):
    district = District(hosted, "Distrito Sur")
    teacher = district.person("teacher", "Teresa Tangente")
    page = visit(badge_link(district, teacher), at=hosted, locale="es-MX")
    says(page, "Mazos")

    link(page, "Subir una lista").click()
    check_list(page, b"")
    says(page, "El archivo está vacío.")
    check_list(page, 'Nombre\nAna Arco\n"Beto Base\n')
    says(page, "fila 3: En esta fila se abren unas comillas")
    button(page, "Elegir otro archivo").click()
    check_list(page, workbook(UNTIDY_LIST), "Sexto.xlsx")
    says(page, "hoja Notas, fila 1: Se omite esta hoja. No se encontró una columna de nombres.")
    says(page, "hoja Sexto: No hay encabezado, así que cada fila se lee como: Nombre completo.")
    check_screen(page, "teach-roster-warnings-es")
    button(page, "Importar").click()
    link(page, "Abrir la clase").click()
    says(page, "3 estudiantes")
    room, class_page = page.url.rpartition("/")[2], page.url
    link(page, "Credenciales").click()
    says(page, "Reemplazar")

    page.goto(f"/#/teach/new-lesson?class={room}")
    says(page, "Presentes hoy: 3 de 3")
    for box in page.get_by_role("checkbox").all():
        box.uncheck()
    button(page, "Preparar las mesas").click()
    says(page, "Toda la clase figura como ausente. Marca al menos a una persona.")
    check_screen(page, "teach-plan-refused-es")
    page.get_by_label("Ana Arco").check()
    expect(page.get_by_text("figura como ausente")).to_have_count(0)

    options = fixed_cards(teacher, ["A1"], ["S1"])
    lesson = Lesson(hosted.api, teacher.token, class_id=room, table_size=3, options=options)
    take_every_seat(hosted, game := lesson.game(1))
    for seat, kind in (0, "flip"), (0, "no_match"), (1, "accept"), (2, "accept"):
        game.act(seat, kind)
    page.goto(f"/#/teach/lessons/{lesson.id}")
    says(page, "3 estudiantes en 1 mesa")
    button(page, "Terminar la lección").click()
    lesson.order("end")
    button(page.get_by_role("dialog"), "Terminar la lección").click()
    says(page, "Esta lección ya terminó.")

    link(page, "Informe").click()
    page.get_by_label("Por estándar").check()
    says(page, "Clasificar figuras por los ángulos")
    button(page, "Descargar").click()
    with page.expect_download() as download:
        button(page, "Por propiedad").click()
    page.keyboard.press("Escape")
    assert download.value.path().read_text("utf-8-sig").startswith("Estudiante,Id de estudiante,")
    page.locator("button.heat").first.click()
    says(page, "Aciertos:")

    page.goto(f"/#/teach/exports?class={room}")
    says(page, "Crear el archivo")
    assert district.admin.patch(f"/v1/classes/{room}", json={"teacher_ids": []}).is_success
    button(page, "Crear el archivo").click()
    says(page, "Esa clase no existe.")
    page.goto(class_page)
    says(page, "Eso no funcionó")
