//! A roster: reading names as a spreadsheet or an editor saves them, and printing them with their codes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::service::moderation::Invite;
use crate::service::{for_a_spreadsheet, for_searching};

const LARGEST_FILE: u64 = 1 << 20;
const MOST_NAMES: usize = 2000;

/// Headings in English and Spanish. Surnames are joined to the given name.
const WHOLE_NAME: &[&str] = &[
    "full name",
    "nombre completo",
    "student name",
    "nombre del alumno",
    "student",
    "students",
    "pupil",
    "pupils",
    "player",
    "players",
    "member",
    "members",
    "apellidos y nombre",
    "nombre y apellidos",
    "alumno",
    "alumnos",
    "estudiante",
    "estudiantes",
    "jugador",
    "jugadores",
];
const GIVEN_NAME: &[&str] =
    &["name", "names", "first name", "given name", "nombre", "nombres", "nombre(s)"];
const SURNAME: &[&str] = &[
    "last name",
    "surname",
    "family name",
    "apellido",
    "apellidos",
    "apellido paterno",
    "apellido materno",
    "primer apellido",
    "segundo apellido",
];

type Row = Vec<String>;

#[derive(Debug, thiserror::Error)]
pub(super) enum RosterError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Csv(#[from] csv::Error),
    #[error("it is over {LARGEST_FILE} bytes, or has over {MOST_NAMES} names")]
    TooLong,
    #[error("it is not text in UTF-8; in a spreadsheet, save it as \"CSV UTF-8\"")]
    NotUtf8,
    #[error(
        "the name that begins {0:?} runs over several lines; look for a quotation mark that is not closed"
    )]
    SeveralLines(String),
    #[error("it has no names")]
    Empty,
    #[error("its first row has no heading {0:?}")]
    NoSuchColumn(String),
    #[error(
        "it is unclear which of its columns has the names; give that one a heading, and name it with --column"
    )]
    SeveralColumns,
}

/// `headings` names the columns to join, if the operator has chosen any.
pub(super) fn read(file: &Path, headings: &[String]) -> Result<Vec<String>, RosterError> {
    let mut bytes = Vec::new();
    File::open(file)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(RosterError::TooLong);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(RosterError::NotUtf8);
    }
    let is_csv = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    match names_in(&text, is_csv, headings)? {
        names if names.is_empty() => Err(RosterError::Empty),
        names if names.len() > MOST_NAMES => Err(RosterError::TooLong),
        names => Ok(names),
    }
}

fn names_in(text: &str, is_csv: bool, headings: &[String]) -> Result<Vec<String>, RosterError> {
    let rows = rows_of(text, is_csv, headings)?;
    let Some(first) = rows.first() else { return Ok(Vec::new()) };
    let (columns, body) = if let Some(columns) = named_columns(first, headings)? {
        (columns, &rows[1..])
    } else {
        let mut filled =
            rows.iter().flat_map(|row| (0..row.len()).filter(|&column| !row[column].is_empty()));
        let only = filled.next().filter(|&only| filled.all(|column| column == only));
        (vec![only.ok_or(RosterError::SeveralColumns)?], &rows[..])
    };
    let mut cells =
        body.iter().flat_map(|row| columns.iter().filter_map(|&column| row.get(column)));
    if let Some((start, _)) = cells.find_map(|cell| cell.split_once(['\r', '\n'])) {
        return Err(RosterError::SeveralLines(start.to_owned()));
    }
    let name_in = |row: &Row| {
        let words = columns
            .iter()
            .filter_map(|&column| row.get(column))
            .flat_map(|cell| cell.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    };
    Ok(body.iter().map(name_in).filter(|name| !name.is_empty()).collect())
}

/// The rows that are not blank. The delimiter is the one that splits the first of them.
fn rows_of(text: &str, is_csv: bool, headings: &[String]) -> Result<Vec<Row>, RosterError> {
    // Some programs name the delimiter for Excel, on a line of its own.
    let text = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.split_once('\n'))
        .map_or(text, |(_, rest)| rest);
    for delimiter in [b';', b',', b'\t'] {
        let rows = split(text, delimiter)?;
        let Some(first) = rows.first().filter(|first| first.len() > 1) else { continue };
        // In plain text, a comma is part of a name such as `Pérez, Ana`, unless it is between headings.
        if is_csv
            || delimiter != b','
            || !headings.is_empty()
            || named_columns(first, &[])?.is_some()
        {
            return Ok(rows);
        }
    }
    split(text, b'\t')
}

fn split(text: &str, delimiter: u8) -> Result<Vec<Row>, RosterError> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows: Vec<Row> =
        reader.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>()?;
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}

/// `None` if the row is no row of headings.
fn named_columns(row: &Row, chosen: &[String]) -> Result<Option<Vec<usize>>, RosterError> {
    let headings: Vec<String> =
        row.iter().map(|cell| for_searching(&cell.replace('_', " "))).collect();
    let all = |wanted: &[&str]| -> Vec<usize> {
        (0..headings.len()).filter(|&column| wanted.contains(&headings[column].as_str())).collect()
    };
    if !chosen.is_empty() {
        let find = |heading: &String| {
            let column = all(&[&for_searching(&heading.replace('_', " "))]).first().copied();
            column.ok_or_else(|| RosterError::NoSuchColumn(heading.clone()))
        };
        return chosen.iter().map(find).collect::<Result<_, _>>().map(Some);
    }
    let (whole, given) =
        (WHOLE_NAME.iter().find_map(|&heading| all(&[heading]).first().copied()), all(GIVEN_NAME));
    Ok(match (given.first(), whole) {
        (Some(&given), None) => Some([vec![given], all(SURNAME)].concat()),
        // Beside a column that is headed `name`, one that is headed `student` could hold numbers.
        (Some(_), Some(_)) => return Err(RosterError::SeveralColumns),
        (None, whole) => whole.map(|whole| vec![whole]),
    })
}

pub(super) fn print(invites: &[Invite]) -> io::Result<()> {
    // Excel needs the mark to read a file as UTF-8, and a program at the end of a pipe does not want it.
    if std::fs::metadata("/dev/stdout").is_ok_and(|output| output.is_file()) {
        io::stdout().write_all("\u{feff}".as_bytes())?;
    }
    let mut csv = csv::Writer::from_writer(io::stdout());
    csv.write_record(["name", "code"])?;
    for invite in invites {
        csv.write_record([
            &for_a_spreadsheet(invite.name.as_deref().unwrap_or_default()),
            &invite.code,
        ])?;
    }
    csv.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_however_a_spreadsheet_or_an_editor_has_saved_them() {
        for (text, is_csv) in [
            ("María Pérez\nBeto Ruiz", false),
            ("\r\n  María  Pérez \r\n\r\nBeto\u{a0}Ruiz\r\n", true),
            ("María Pérez\rBeto Ruiz\r", true),
            ("Name\nMaría Pérez\nBeto Ruiz\n", false),
            ("María Pérez,,\nBeto Ruiz,,\n,,\n", true),
            ("No.,\"NAME\",e-mail\n1,\"María Pérez\",m@example.org\n2,Beto Ruiz\n3,,\n", false),
            ("sep=;\r\nApellidos;Nombre;Nota\r\nPérez;María;9,5\r\nRuiz;Beto;7\r\n", true),
            ("Group\tStudent\n3B\tMaría Pérez\n3B\tBeto Ruiz\n", false),
            ("Nombre;Primer apellido;Segundo apellido\nMaría;Pérez;\nBeto;;Ruiz\n", true),
            ("Pupils\nMaría Pérez\nBeto Ruiz\n", true),
            ("first_name,last_name\nMaría,Pérez\nBeto,Ruiz\n", true),
        ] {
            assert_eq!(
                names_in(text, is_csv, &[]).unwrap(),
                ["María Pérez", "Beto Ruiz"],
                "{text:?}"
            );
        }
        for (text, is_csv) in
            [("Pérez, Ana\nRuiz, Beto", false), ("\"Pérez, Ana\"\n\"Ruiz, Beto\"", true)]
        {
            assert_eq!(
                names_in(text, is_csv, &[]).unwrap(),
                ["Pérez, Ana", "Ruiz, Beto"],
                "{text:?}"
            );
        }
    }

    #[test]
    fn an_unclosed_quotation_mark_does_not_join_two_names() {
        let read = names_in("Name\n\"Ana\nBeto\n", true, &[]);
        assert!(matches!(read, Err(RosterError::SeveralLines(start)) if start == "Ana"));
    }

    #[test]
    fn columns_that_cannot_be_told_apart_are_refused_until_one_is_chosen() {
        let text = "Handle,Team\nana,red\nbeto,blue\n";
        assert!(matches!(names_in(text, true, &[]), Err(RosterError::SeveralColumns)));
        assert!(matches!(
            names_in("Student,Name\n1,Ana", true, &[]),
            Err(RosterError::SeveralColumns)
        ));
        assert!(matches!(
            names_in(text, true, &["Nick".to_owned()]),
            Err(RosterError::NoSuchColumn(_))
        ));
        assert_eq!(
            names_in(text, true, &["team".to_owned(), "handle".to_owned()]).unwrap(),
            ["red ana", "blue beto"]
        );
    }
}
