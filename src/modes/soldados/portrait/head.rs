//! A figure's face, hair and headgear. They are drawn about the middle of the face.

use super::Palette;
use super::svg::{Canvas, INK};
use crate::engine::Dice;

const HAIR_COLOURS: [&str; 7] =
    ["#1f1b1c", "#1f1b1c", "#3f2a1e", "#6b4226", "#a34a22", "#d3a650", "#b4b4b8"];
const FACE_MIDDLE: (i32, i32) = (0, -32);

const SHORT: &str = "M-21 -4Q-25 -30 0 -30T21 -4L17 -14Q0 -20 -17 -14Z";
const PARTED: &str = "M-21 -2Q-27 -31 0 -31T21 -2Q19 -12 10 -19Q-2 -9 -18 -11Z";
const SPIKY: &str =
    "M-21 -4L-23 -24 -15 -23 -13 -34 -5 -28 1 -37 7 -28 15 -33 16 -23 23 -23 21 -4 16 -15H-16Z";
const FRINGE: &str = "M-22 2Q-26 -31 0 -31T22 2L17 -12H-17Z";
const CENTRED: &str = "M-22 2Q-26 -31 0 -31T22 2Q16 -13 0 -20Q-16 -13 -22 2Z";

const BOB: &str = "M-24 -10Q-31 20 -20 23H20Q31 20 24 -10Z";
const LONG: &str = "M-23 -12Q-34 24 -27 44H27Q34 24 23 -12Z";
const PONYTAIL: &str = "M16 -20Q42 -22 37 8Q35 26 27 32Q29 8 18 -2Z";
const BUN: &str = "M14 4a11 11 0 1 1 2 12Z";
const CURLS: &str = "M-20 12a9 9 0 0 1 -8 -15a10 10 0 0 1 2 -18a11 11 0 0 1 16 -11a12 12 0 0 1 20 0\
                     a11 11 0 0 1 16 11a10 10 0 0 1 2 18a9 9 0 0 1 -8 15Z";

const MOUSTACHE: &str = "M0 9Q8 6 12 14Q5 13 0 11Q-5 13 -12 14Q-8 6 0 9Z";
const BEARD: &str = "M-20 2Q-20 31 0 31T20 2Q15 11 0 9Q-15 11 -20 2Z";
const GOATEE: &str = "M-5 20H5L3 29H-3Z";

#[derive(Clone, Copy)]
pub(super) struct Head {
    /// Half the width of the chin.
    jaw: i32,
    hair_colour: &'static str,
    /// The paths of the hair over the brow and of that behind the head. Empty for none.
    hair: (&'static str, &'static str),
    facial_hair: &'static str,
    brow: &'static str,
    nose: &'static str,
    mouth: &'static str,
    has_lashes: bool,
    feature: Feature,
    headgear: Headgear,
}

#[derive(Clone, Copy)]
enum Feature {
    None,
    Glasses,
    Freckles,
    Scar,
    Paint,
}

#[derive(Clone, Copy)]
enum Headgear {
    None,
    Helmet,
    Beret,
    Cap,
    Headband,
    BushHat,
}

impl Head {
    pub fn roll(is_woman: bool, dice: &mut Dice) -> Self {
        use Headgear::{Beret, BushHat, Cap, Headband, Helmet};
        let (hair, facial_hair) = if is_woman {
            (
                dice.one_of([
                    (FRINGE, BOB),
                    (CENTRED, LONG),
                    (PARTED, PONYTAIL),
                    (CENTRED, BUN),
                    (SHORT, CURLS),
                ]),
                "",
            )
        } else {
            let hair =
                dice.one_of([(SHORT, ""), (PARTED, ""), (SPIKY, ""), ("", ""), (SHORT, CURLS)]);
            (hair, dice.one_of(["", "", MOUSTACHE, BEARD, GOATEE]))
        };
        Self {
            jaw: dice.one_of([10, 14, 19]) - 2 * i32::from(is_woman),
            hair_colour: dice.one_of(HAIR_COLOURS),
            hair,
            facial_hair,
            brow: dice.one_of(["M4 -7H13", "M4 -6L13 -9", "M4 -8Q9 -11 13 -7"]),
            nose: dice.one_of(["M-2 6Q0 8 2 6", "M1 0L3 7H-1", "M-4 6Q0 10 4 6"]),
            mouth: dice.one_of([
                "M-6 14Q0 20 6 14",
                "M-5 16H5",
                "M-5 16Q2 18 6 13",
                "M-5 17Q0 14 5 17",
            ]),
            has_lashes: is_woman,
            feature: dice.one_of([
                Feature::None,
                Feature::None,
                Feature::Glasses,
                Feature::Freckles,
                Feature::Scar,
                Feature::Paint,
            ]),
            headgear: dice.one_of([
                Headgear::None,
                Headgear::None,
                Helmet,
                Beret,
                Cap,
                Headband,
                BushHat,
            ]),
        }
    }

    pub fn draw_behind(self, canvas: &mut Canvas) {
        canvas.at(FACE_MIDDLE, |canvas| canvas.shape(self.hair_colour, self.hair.1));
    }

    pub fn draw(self, canvas: &mut Canvas, palette: Palette) {
        canvas.at(FACE_MIDDLE, |canvas| {
            self.draw_face(canvas, palette);
            self.feature.draw(canvas, palette);
            let hat_flattens_it = !matches!(self.headgear, Headgear::None | Headgear::Headband);
            canvas.shape(
                self.hair_colour,
                if hat_flattens_it && self.hair.0 == SPIKY { SHORT } else { self.hair.0 },
            );
            self.headgear.draw(canvas, palette);
        });
    }

    fn draw_face(self, canvas: &mut Canvas, palette: Palette) {
        let jaw = self.jaw;
        canvas.mirrored(|canvas| canvas.oval(palette.skin, (20, 2), (4, 6)));
        let face = format!("M-20 -4Q-20 -27 0 -27T20 -4C20 14 {jaw} 25 0 25S-20 14 -20 -4Z");
        canvas.shape(palette.skin, &face);
        canvas.shape(self.hair_colour, self.facial_hair);
        if self.facial_hair == BEARD {
            canvas.mark(palette.skin, (0, 16), (8, 4));
        }
        canvas.mirrored(|canvas| {
            canvas.mark("#ffffff", (8, -1), (4, 3));
            canvas.mark(INK, (8, -1), (2, 3));
            canvas.line(INK, if self.has_lashes { 1 } else { 2 }, self.brow);
            if self.has_lashes {
                canvas.line(INK, 1, "M4 -2Q8 -6 12 -2L14 -4");
            }
        });
        canvas.line("#00000080", 1, self.nose);
        canvas.line("#5e1f1c", 2, self.mouth);
    }
}

impl Feature {
    fn draw(self, canvas: &mut Canvas, palette: Palette) {
        match self {
            Self::None => {}
            Self::Scar => canvas.line("#8e3d35", 1, "M14 3L10 13M10 6L15 8M9 10L13 11"),
            Self::Glasses => canvas.mirrored(|canvas| {
                canvas.block("#ffffff30", (2, -6), (13, 10), 4);
                canvas.line(INK, 1, "M0 -2H2M15 -2H20");
            }),
            Self::Freckles => {
                canvas.mirrored(|canvas| canvas.line("#7a432380", 2, "M9 6h0M13 8h0M14 5h0"));
            }
            Self::Paint => {
                canvas.mirrored(|canvas| canvas.line(palette.trousers, 2, "M8 6H15M9 9H14"));
            }
        }
    }
}

impl Headgear {
    fn draw(self, canvas: &mut Canvas, palette: Palette) {
        match self {
            Self::None => {}
            Self::Helmet => {
                canvas.shape(
                    palette.trousers,
                    "M-27 -3Q-28 -38 0 -38T27 -3L20 -4 18 -13H-18L-20 -4Z",
                );
                canvas.line(palette.trim, 3, "M-22 -19H22");
            }
            Self::Beret => {
                canvas.shape(
                    palette.jacket,
                    "M-20 -15Q-28 -37 0 -37Q34 -35 31 -13Q24 -11 19 -16Q0 -21 -20 -15Z",
                );
                canvas.oval("#e3bb4e", (-10, -26), (3, 4));
            }
            Self::Cap => {
                canvas.shape(palette.jacket, "M-21 -16L-19 -34Q0 -39 19 -34L21 -16Z");
                canvas.shape(palette.trousers, "M-23 -15Q0 -24 23 -15Q0 -9 -23 -15Z");
                canvas.mark(palette.trim, (0, -28), (3, 3));
            }
            Self::Headband => {
                canvas.shape(
                    palette.jacket,
                    "M-20 -16L-34 -8 -29 -3ZM-21 -19Q0 -24 21 -19V-12Q0 -17 -21 -12Z",
                );
            }
            Self::BushHat => {
                canvas.shape(palette.trousers, "M-34 -12Q0 -32 34 -12Q0 -17 -34 -12Z");
                canvas
                    .shape(palette.trousers, "M-20 -20L-16 -37Q0 -41 16 -37L20 -20Q0 -25 -20 -20Z");
                canvas.line(palette.trim, 2, "M-17 -25Q0 -29 17 -25");
            }
        }
    }
}
