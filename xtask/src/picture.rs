//! The README's picture: both games, played on a pseudo-terminal and drawn as SVG.

use std::fmt::Write;
use std::fs;

use anyhow::Result;
use vt100::{Cell, Color};

use crate::program;
use crate::terminal::{COLUMNS, ROWS, Terminal};

/// The size of a cell, and the margin of a screen, in pixels.
const WIDTH: usize = 8;
const HEIGHT: usize = 16;
const MARGIN: usize = 12;

/// The arguments, the keys, what then shows, and the terminal's own two colours.
const SCENES: [(&str, &str, &str, [&str; 2]); 2] = [
    (
        "puzzle --strict --secret otter",
        "crane\rrobot\rtower\rot",
        "t o _ E R",
        ["#e6e6e6", "#1b1d23"],
    ),
    (
        "guess --secret dolphin",
        "e\ro\ri\rt\rn\r\t",
        "Clue:",
        ["#1b1d23", "#f7f5ef"],
    ),
];

pub(crate) fn draw() -> Result<()> {
    let (program, home) = (program::build()?, tempfile::tempdir()?);
    let width = usize::from(COLUMNS) * WIDTH + 2 * MARGIN;
    let height = usize::from(ROWS) * HEIGHT + 2 * MARGIN;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {height}" font-size="13" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">"#,
        SCENES.len() * (width + MARGIN) - MARGIN,
    );
    for (index, (arguments, keys, result, [ink, paper])) in SCENES.into_iter().enumerate() {
        let mut terminal = Terminal::start(&program, arguments, home.path())?;
        terminal.wait_for("Esc quit")?;
        terminal.press(keys)?;
        terminal.wait_for(result)?;
        // Leaving the help draws the whole screen again, down to its last line.
        terminal.press("\x1bOP")?;
        terminal.wait_for("Esc back")?;
        terminal.press("\r")?;
        terminal.wait_for("Esc quit")?;
        let left = index * (width + MARGIN);
        writeln!(
            svg,
            r#"<rect x="{left}" width="{width}" height="{height}" rx="10" fill="{paper}"/>"#
        )?;
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let x = left + MARGIN + usize::from(column) * WIDTH;
                let y = MARGIN + usize::from(row) * HEIGHT;
                let cell = terminal.emulator.screen().cell(row, column);
                svg.extend(cell.map(|cell| shapes(cell, x, y, [ink, paper])));
            }
        }
    }
    Ok(fs::write(
        program::in_project("docs/terminal.svg"),
        svg + "</svg>\n",
    )?)
}

fn shapes(cell: &Cell, x: usize, y: usize, [ink, paper]: [&str; 2]) -> String {
    let (mut front, mut back) = (colour(cell.fgcolor(), ink), colour(cell.bgcolor(), paper));
    if cell.inverse() {
        std::mem::swap(&mut front, &mut back);
    }
    let block = |path: &str, fill: &str| {
        format!(r#"<path d="M{x} {y}{path}" fill="{fill}" shape-rendering="crispEdges"/>"#)
    };
    let background = if back == paper {
        String::new()
    } else {
        block("h8v16h-8", &back)
    };
    let text = cell.contents().trim();
    let foreground = if text.is_empty() {
        String::new()
    } else if let Some(path) = filled(text) {
        block(path, &front)
    } else if let Some((path, weight)) = stroked(text) {
        format!(
            r#"<path d="M{x} {y}{path}" fill="none" stroke="{front}" stroke-width="{weight}"/>"#
        )
    } else {
        let weight = if cell.bold() {
            r#" font-weight="bold""#
        } else {
            ""
        };
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        format!(
            r#"<text x="{}" y="{}" fill="{front}"{weight}>{text}</text>"#,
            x + WIDTH / 2,
            y + 12
        )
    };
    background + &foreground
}

/// Terminals draw blocks and lines themselves, since a font's leave seams.
fn filled(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "█" => "h8v16h-8",
        "▀" => "h8v8h-8",
        "▄" => "m0 8h8v8h-8",
        "▌" => "h4v16h-4",
        "▐" => "m4 0h4v16h-4",
        "▘" => "h4v8h-4",
        "▝" => "m4 0h4v8h-4",
        "▖" => "m0 8h4v8h-4",
        "▗" => "m4 8h4v8h-4",
        "▙" => "h4v8h4v8h-8",
        "▛" => "h8v8h-4v8h-4",
        "▜" => "h8v16h-4v-8h-4",
        "▟" => "m4 0h4v16h-8v-8h4",
        _ => return None,
    })
}

fn stroked(symbol: &str) -> Option<(&'static str, u8)> {
    let path = match symbol {
        "─" | "━" => "m0 8h8",
        "│" | "┃" => "m4 0v16",
        "┌" | "┏" => "m8 8h-4v8",
        "┐" | "┓" => "m0 8h4v8",
        "└" | "┗" => "m8 8h-4v-8",
        "┘" | "┛" => "m0 8h4v-8",
        "╭" => "m8 8q-4 0-4 8",
        "╮" => "m0 8q4 0 4 8",
        "╰" => "m8 8q-4 0-4-8",
        "╯" => "m0 8q4 0 4-8",
        _ => return None,
    };
    Some((
        path,
        if "━┃┏┓┗┛".contains(symbol) {
            2
        } else {
            1
        },
    ))
}

/// The colour cube and the greys of a 256-colour terminal.
fn colour(colour: Color, usual: &str) -> String {
    let [red, green, blue] = match colour {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index @ 16..) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        _ => return usual.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
