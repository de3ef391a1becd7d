"""Why a file cannot be opened, or made into rows."""

from polyhall_proto.problems import InvalidRequest, TooLarge
from polyhall_proto.wording import Words


class RosterTooLarge(TooLarge):
    most_megabytes: int
    en = "A roster may be up to {most_megabytes} MB."
    es = "Una lista puede pesar hasta {most_megabytes} MB."


class RosterUnpacksTooLarge(TooLarge):
    most_megabytes: int
    en = "A roster may unpack to {most_megabytes} MB."
    es = "Una lista puede pesar hasta {most_megabytes} MB una vez descomprimida."


class TooManyRosterLines(TooLarge):
    most: int
    en = "A roster may have up to {most:,} lines."
    es = "Una lista puede tener hasta {most:,} líneas."


class TooManyFilesInFolder(TooLarge):
    most: int
    en = "A folder may hold up to {most} files."
    es = "Una carpeta puede tener hasta {most} archivos."


class RosterWillNotOpen(InvalidRequest):
    cause: str
    en = "It cannot be opened: {cause}."
    es = "No se puede abrir: {cause}."


class UnknownRosterFileType(InvalidRequest):
    en = "This is not CSV, xlsx or a zip of them. Save it as one of those."
    es = "Este archivo no es CSV, ni xlsx, ni un zip con ellos. Guárdalo en uno de esos formatos."


class NotUnicode(InvalidRequest):
    encoding: Words
    en = "The file is not Unicode, so it is read as {encoding}. Check the letters in its names."
    es = "El archivo no es Unicode, así que se lee como {encoding}. Revisa los nombres."


class UnknownEncoding(InvalidRequest):
    parameter: str = "encoding"
    en = "That encoding is not known. Name one such as utf-8, windows-1252 or mac-roman."
    es = "No se conoce esa codificación. Indica una como utf-8, windows-1252 o mac-roman."


class NotInThatEncoding(InvalidRequest):
    en = "The file is not in the encoding that was named."
    es = "El archivo no está en la codificación indicada."


class RowTooLong(TooLarge):
    most: int
    en = "A row is over {most:,} characters. Is a quote left open?"
    es = "Una fila tiene más de {most:,} caracteres. ¿Quedaron unas comillas sin cerrar?"


class TooManyValuesInRow(TooLarge):
    most: int
    en = "A row may have up to {most:,} values."
    es = "Una fila puede tener hasta {most:,} valores."


class QuoteLeftOpen(InvalidRequest):
    en = 'A quote (") opens in this row and never closes.'
    es = 'En esta fila se abren unas comillas (") que nunca se cierran.'


class OldOrLockedWorkbook(InvalidRequest):
    en = "This is an old .xls file, or has a password. Save it as plain xlsx or CSV."
    es = (
        "Es un archivo .xls antiguo o tiene contraseña. Guárdalo como xlsx sin contraseña o como "
        "CSV."
    )


class UnreadableWorkbook(InvalidRequest):
    en = "The workbook cannot be read. Save it again as xlsx or CSV."
    es = "No se puede leer el libro de Excel. Guárdalo de nuevo como xlsx o CSV."


class WorkbookTooLarge(TooLarge):
    most_megabytes: int
    en = "Workbooks may unpack to {most_megabytes} MB. Use CSV."
    es = "Un libro de Excel puede pesar hasta {most_megabytes} MB ya descomprimido. Usa CSV."


class NumberFormatTooLong(TooLarge):
    en = "A number format is too long. Use CSV."
    es = "Un formato de número es demasiado largo. Usa CSV."


class TooManyWorkbookSheets(TooLarge):
    most: int
    en = "A workbook may have up to {most} sheets."
    es = "Un libro de Excel puede tener hasta {most} hojas."


class TooManyWorkbookRows(TooLarge):
    most: int
    en = "A workbook may have up to {most:,} rows. Use CSV."
    es = "Un libro de Excel puede tener hasta {most:,} filas. Usa CSV."


class TooMuchWorkbookText(TooLarge):
    most: int
    en = "A workbook may have up to {most:,} characters. Use CSV."
    es = "Un libro de Excel puede tener hasta {most:,} caracteres. Usa CSV."


class WorkbookRepeatsItself(TooLarge):
    en = "The workbook repeats its own parts. Use CSV."
    es = "El libro de Excel repite sus propias partes. Usa CSV."


class TooManyFilesInZip(TooLarge):
    most: int
    en = "A zip may hold up to {most} files."
    es = "Un zip puede tener hasta {most} archivos."


class ZipPackedTooTightly(TooLarge):
    most: int
    en = "This unpacks to over {most} times its size, as no roster does."
    es = "Al descomprimirse crece más de {most} veces, cosa que no pasa con ninguna lista."


class ZipInsideZip(InvalidRequest):
    en = "This is a zip inside a zip. Send the inner one."
    es = "Es un zip dentro de otro zip. Sube el de adentro."


class ZipHasPassword(InvalidRequest):
    en = "The zip has a password. Send it without one."
    es = "El zip tiene contraseña. Súbelo sin ella."


class UnusualZipCompression(InvalidRequest):
    en = "Zip the files again with ordinary (Deflate) compression."
    es = "Comprime los archivos de nuevo con la compresión habitual (Deflate)."


class DamagedRosterFile(InvalidRequest):
    en = "The file is damaged or cut short. Save or zip it again."
    es = "El archivo está dañado o incompleto. Guárdalo o comprímelo de nuevo."
