//! What a figure carries. The origin is the base of the neck.

use super::Palette;
use super::body::{BELT, Body};
use super::svg::{Canvas, INK};
use crate::engine::Dice;

const CANVAS_BAG: &str = "#8a8560";
const LEATHER: &str = "#6b4b2e";

#[derive(Clone, Copy)]
pub(super) struct Kit {
    back: Back,
    chest: Chest,
    has_canteen: bool,
}

#[derive(Clone, Copy)]
enum Back {
    Nothing,
    Bedroll,
    Radio,
    Spade,
}

#[derive(Clone, Copy)]
enum Chest {
    Pockets,
    Vest,
    Bandolier,
    MedicBag,
    Binoculars,
}

impl Kit {
    pub fn roll(dice: &mut Dice) -> Self {
        Self {
            back: dice.one_of([Back::Nothing, Back::Bedroll, Back::Radio, Back::Spade]),
            chest: dice.one_of([
                Chest::Pockets,
                Chest::Vest,
                Chest::Bandolier,
                Chest::MedicBag,
                Chest::Binoculars,
            ]),
            has_canteen: dice.coin(),
        }
    }

    pub fn draw_behind(self, canvas: &mut Canvas, Body { shoulder, .. }: Body) {
        match self.back {
            Back::Nothing => {}
            Back::Bedroll => {
                canvas.block(CANVAS_BAG, (-shoulder - 10, -14), (2 * shoulder + 20, 22), 10);
                canvas.mirrored(|canvas| {
                    canvas.line(LEATHER, 3, &format!("M{} -12V6", shoulder - 3));
                });
            }
            Back::Radio => canvas.at((shoulder, 0), |canvas| {
                canvas.line(INK, 2, "M2 -10L10 -72");
                canvas.oval("#e3bb4e", (10, -73), (3, 3));
                canvas.block("#59614f", (-16, -12), (24, 40), 3);
            }),
            Back::Spade => canvas.transformed(
                &format!("translate({} 10) rotate(22)", shoulder - 8),
                |canvas| {
                    canvas.tube("#8b5a33", 3, "M0 0V-28");
                    canvas.shape("#9aa1ab", "M-9 -26H9V-42L0 -52 -9 -42Z");
                },
            ),
        }
    }

    pub fn draw_worn(self, canvas: &mut Canvas, body: Body, palette: Palette, name: &str) {
        self.chest.draw(canvas, body, palette);
        if self.has_canteen {
            canvas.block("#9aa1ab", (body.waist - 11, BELT + 2), (6, 6), 1);
            canvas.oval(CANVAS_BAG, (body.waist - 8, BELT + 16), (8, 10));
        }
        canvas.block("#f3ecd8", (-19, 23), (38, 11), 2);
        canvas.label((0, 31), name);
    }
}

impl Chest {
    fn draw(self, canvas: &mut Canvas, Body { shoulder, waist, .. }: Body, palette: Palette) {
        let (strap_top, hem) = (shoulder - 13, BELT - 8);
        let sash = format!("M{strap_top} 6L{} {hem}", 5 - waist);
        match self {
            Self::Pockets => canvas.mirrored(|canvas| {
                canvas.block(palette.jacket, (4, 40), (14, 16), 2);
                canvas.block(palette.trim, (4, 40), (14, 5), 1);
            }),
            Self::Vest => canvas.mirrored(|canvas| {
                let side = waist - 1;
                canvas.shape(
                    "#4a4f58",
                    &format!("M0 20H12V3L{strap_top} 5Q{strap_top} 34 {side} 40V{hem}H0Z"),
                );
                canvas.block(CANVAS_BAG, (4, 56), (12, 18), 2);
            }),
            Self::Bandolier => {
                canvas.tube(LEATHER, 8, &sash);
                for step in 4..9 {
                    let along = |from: i32, to: i32| from + (to - from) * step / 9;
                    canvas.mark("#e3bb4e", (along(strap_top, 5 - waist), along(6, hem)), (3, 3));
                }
            }
            Self::MedicBag => {
                canvas.tube("#f3ecd8", 3, &sash);
                canvas.block("#f3ecd8", (-waist - 6, hem), (28, 24), 4);
                canvas.line("#2e9a5b", 4, &format!("M{} {}v12m-6 -6h12", 8 - waist, hem + 6));
            }
            Self::Binoculars => canvas.mirrored(|canvas| {
                canvas.line(INK, 2, "M13 8L7 44H0");
                canvas.block("#464b55", (2, 42), (10, 18), 3);
                canvas.mark("#bfe3f2", (7, 56), (3, 2));
            }),
        }
    }
}
