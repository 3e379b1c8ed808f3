//! Soldiers' portraits: whole figures in SVG, drawn from nothing but their own path.

mod body;
mod head;
mod kit;
mod svg;

use self::body::Body;
use self::head::Head;
use self::kit::Kit;
use self::svg::Canvas;
use super::soldier::{Name, Soldier, Squad};
use crate::engine::Dice;

pub(crate) const PORTRAITS_PATH: &str = "/v1/soldados/portraits";

const SKINS: [&str; 7] =
    ["#f6d7bd", "#edc19c", "#dca678", "#c58b5c", "#a86f45", "#865434", "#66402a"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Portrait {
    squad: Squad,
    name: Name,
    look: u16,
}

/// The colours that the parts of a figure share.
#[derive(Clone, Copy)]
struct Palette {
    skin: &'static str,
    jacket: &'static str,
    trousers: &'static str,
    trim: &'static str,
}

impl Portrait {
    pub(super) fn of(squad: Squad, soldier: &Soldier) -> Self {
        Self { squad, name: soldier.name, look: soldier.look }
    }

    /// Reads the last part of a portrait's path.
    pub fn from_file_name(file: &str) -> Option<Self> {
        let (squad, rest) = file.strip_suffix(".svg")?.split_once('-')?;
        let (name, look) = rest.split_once('-')?;
        let portrait = Self {
            squad: squad.parse().ok()?,
            name: Name(name.parse().ok()?),
            look: look.parse().ok()?,
        };
        portrait.name.text().map(|_| portrait)
    }

    pub(super) fn path(self) -> String {
        format!("{PORTRAITS_PATH}/{}-{}-{}.svg", self.squad, self.name.0, self.look)
    }

    pub fn draw(self) -> String {
        let dice = &mut Dice::for_rules(&format!("portrait {} {}", self.name.0, self.look));
        let [jacket, trousers, trim] = match self.squad {
            Squad::Blue => ["#3672c4", "#27497e", "#a9cdfb"],
            Squad::Red => ["#c9423a", "#7f2b29", "#fbc0ab"],
        };
        let palette = Palette { skin: dice.one_of(SKINS), jacket, trousers, trim };
        let is_woman = self.name.is_a_womans();
        let (body, head, kit) =
            (Body::roll(is_woman, dice), Head::roll(is_woman, dice), Kit::roll(dice));
        let name = self.name.text().unwrap_or_default();

        let mut canvas = Canvas::default();
        body.draw_shadow(&mut canvas);
        canvas.at(body.neck(), |canvas| {
            kit.draw_behind(canvas, body);
            head.draw_behind(canvas);
            body.draw_legs(canvas, palette);
            body.draw_torso(canvas, palette);
            kit.draw_worn(canvas, body, palette, name);
            head.draw(canvas, palette);
            body.draw_arms(canvas, palette);
        });
        canvas.finish(&format!("{name}, {} squad", self.squad))
    }
}
