//! Lists as people save them.

mod cards;
mod choices;
mod formats;
mod properties;
mod rows;
mod samples;

use std::io::{Cursor, Write};

use wordnook_reader::{Choices, ListError, Reading};
use wordnook_text::{Catalogue, Say};

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ListError> {
    Reading::of_file(bytes.as_ref(), &Choices::default())
}

fn warnings(reading: &Reading) -> String {
    reading.warnings(true, &Catalogue::english()).join("\n")
}

fn refusal(reading: Result<Reading, ListError>) -> String {
    reading.unwrap_err().say(&Catalogue::english())
}

fn sections(reading: &Reading) -> String {
    let sections = reading.sections.iter();
    Vec::from_iter(sections.map(|(name, entries)| format!("{name}:{}", entries.len()))).join("|")
}

/// `word=clue` for each entry, and then `!line` for each that was skipped and `?` for any warning.
fn summary(reading: &Reading) -> String {
    let entries = reading.list.entries().map(|entry| match entry.clue {
        Some(clue) => format!("{}={clue}", entry.word),
        None => entry.word.to_owned(),
    });
    let skipped = reading
        .skipped
        .iter()
        .map(|skipped| format!("!{}", skipped.line));
    let doubt = (!warnings(reading).is_empty()).then(|| "?".to_owned());
    Vec::from_iter(entries.chain(skipped).chain(doubt)).join("|")
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let got = cases.iter().map(|(text, expected)| {
        (
            text,
            read(text)
                .map(|r| summary(&r))
                .map_err(|e| format!("{e:?}")),
            expected,
        )
    });
    let wrong = Vec::from_iter(got.filter(|(_, got, expected)| got.as_deref() != Ok(expected)));
    assert!(
        wrong.is_empty(),
        "{}",
        String::from_iter(wrong.iter().map(|case| format!("\n{case:?}")))
    );
}

fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"One\">\
         {rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    );
    zip(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn ods_rows(rows: &[Vec<&str>]) -> String {
    let cell = |text: &&str| {
        format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |cells: &Vec<&str>| {
        format!(
            "<table:table-row>{}</table:table-row>",
            String::from_iter(cells.iter().map(cell))
        )
    };
    rows.iter().map(row).collect()
}

fn xlsx(sheets: &[&[Vec<&str>]]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    for rows in sheets {
        book.add_worksheet()
            .write_row_matrix(1, 1, rows.to_vec())
            .unwrap();
    }
    book.save_to_buffer().unwrap()
}
