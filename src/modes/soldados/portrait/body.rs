//! A figure's build and pose. The origin is the base of the neck, and widths are from the middle.

use super::Palette;
use super::svg::{Canvas, HEIGHT, Point, WIDTH};
use crate::engine::Dice;

const GROUND: i32 = HEIGHT - 14;
pub(super) const BELT: i32 = 88;

#[derive(Clone, Copy)]
pub(super) struct Body {
    /// From the neck to the soles.
    height: i32,
    pub shoulder: i32,
    pub waist: i32,
    stance: i32,
    pose: Pose,
    boots: &'static str,
    rolled_sleeves: bool,
    knee_pads: bool,
}

#[derive(Clone, Copy)]
enum Pose {
    AtEase,
    HandsOnHips,
    Salute,
    RifleAcross,
    RifleGrounded,
}

/// An arm's elbow and hand, as if it were the one on the right of the picture.
type Arm = [Point; 2];

impl Body {
    pub fn roll(is_woman: bool, dice: &mut Dice) -> Self {
        let (shoulder, waist) = dice.one_of([(29, 21), (33, 24), (39, 25), (36, 33), (41, 36)]);
        let slighter = i32::from(is_woman);
        Self {
            height: dice.one_of([206, 216, 226, 236]) - 6 * slighter,
            shoulder: shoulder - 4 * slighter,
            waist: waist - 2 * slighter,
            stance: dice.one_of([0, 5, 11]),
            pose: dice.one_of([
                Pose::AtEase,
                Pose::HandsOnHips,
                Pose::Salute,
                Pose::RifleAcross,
                Pose::RifleGrounded,
            ]),
            boots: dice.one_of(["#3b3b42", "#5d4230", "#8a6a45"]),
            rolled_sleeves: dice.coin(),
            knee_pads: dice.coin(),
        }
    }

    pub fn neck(self) -> Point {
        (WIDTH / 2, GROUND - self.height)
    }

    pub fn draw_shadow(self, canvas: &mut Canvas) {
        canvas.mark("#00000026", (WIDTH / 2, GROUND), (self.waist + self.stance + 30, 8));
    }

    pub fn draw_legs(self, canvas: &mut Canvas, palette: Palette) {
        let Self { height, waist, stance, .. } = self;
        let (hip, foot, ankle) = (waist + 3, waist / 2 + 3 + stance, height - 32);
        let knee = (hip / 2 + stance * 2 / 3, BELT.midpoint(ankle) + 10);
        let (outer, inner, crotch) = (foot + 11, foot - 11, BELT + 32);
        let trousers = format!(
            "M-{waist} {BELT}H{waist}Q{hip} {crotch} {outer} {ankle}H{inner}L0 {crotch}\
             L-{inner} {ankle}H-{outer}Q-{hip} {crotch} -{waist} {BELT}Z"
        );
        canvas.shape(palette.trousers, &trousers);
        canvas.mirrored(|canvas| {
            if self.knee_pads {
                canvas.oval("#4a4f58", knee, (7, 9));
            }
            canvas.at((foot, ankle), |canvas| {
                canvas.shape(self.boots, "M-10 0H10V15Q21 18 21 28H-10Z");
                canvas.block("#2b2d33", (-11, 27), (33, 5), 2);
                canvas.line("#d9cfb8", 1, "M-1 5H7M-1 10H7M0 15H8");
            });
        });
    }

    pub fn draw_torso(self, canvas: &mut Canvas, palette: Palette) {
        let Self { shoulder, waist, .. } = self;
        canvas.block(palette.skin, (-8, -14), (16, 24), 4);
        let jacket = format!(
            "M-9 0L0 12 9 0Q{shoulder} 3 {shoulder} 16L{waist} {BELT}H-{waist}L-{shoulder} 16Q-{shoulder} 3 -9 0Z"
        );
        canvas.shape(palette.jacket, &jacket);
        canvas.line(palette.trousers, 2, &format!("M0 14V{BELT}"));
        canvas.mirrored(|canvas| canvas.shape(palette.trim, "M9 -2L0 12 10 17 16 3Z"));
        canvas.block("#4b3a2a", (-waist - 1, BELT - 4), (2 * waist + 2, 9), 2);
        canvas.block("#e3bb4e", (-6, BELT - 5), (12, 11), 2);
    }

    pub fn draw_arms(self, canvas: &mut Canvas, palette: Palette) {
        let Self { shoulder, waist, height, .. } = self;
        let hanging = [(shoulder + 8, 58), (shoulder + 9, 100)];
        let on_hip = [(shoulder + 24, 52), (waist + 5, BELT - 4)];
        let (left, right): (Arm, Arm) = match self.pose {
            Pose::AtEase => (hanging, hanging),
            Pose::HandsOnHips => (on_hip, on_hip),
            Pose::Salute => ([(shoulder + 30, 2), (28, -38)], hanging),
            Pose::RifleAcross => {
                canvas.transformed("translate(-46 96) rotate(62)", draw_rifle);
                ([(shoulder + 10, 58), (16, 81)], [(shoulder + 14, 66), (32, 57)])
            }
            Pose::RifleGrounded => {
                canvas.at((shoulder + 24, height), draw_rifle);
                (on_hip, [(shoulder + 10, 60), (shoulder + 23, height - 116)])
            }
        };
        self.draw_arm(canvas, palette, right);
        canvas.transformed("scale(-1 1)", |canvas| self.draw_arm(canvas, palette, left));
    }

    fn draw_arm(self, canvas: &mut Canvas, palette: Palette, [elbow, hand]: Arm) {
        let thickness = self.shoulder / 3 + 2;
        let upper = format!("M{} 15L{} {}", self.shoulder - 4, elbow.0, elbow.1);
        let whole = format!("{upper}L{} {}", hand.0, hand.1);
        if self.rolled_sleeves {
            canvas.tube(palette.skin, thickness - 4, &whole);
        }
        canvas.tube(palette.jacket, thickness, if self.rolled_sleeves { &upper } else { &whole });
        canvas.mark(
            palette.trim,
            ((2 * self.shoulder + elbow.0 - 8) / 3, (30 + elbow.1) / 3),
            (3, 3),
        );
        canvas.oval(palette.skin, hand, (7, 7));
    }
}

/// Upright, with its butt at the origin.
fn draw_rifle(canvas: &mut Canvas) {
    canvas.tube("#5b616c", 2, "M0 -100V-138M0 -132H-4");
    canvas.shape("#8b5a33", "M-5 0H9L4 -38V-108H-4Z");
    canvas.block("#464b55", (-5, -72), (10, 30), 2);
    canvas.shape("#464b55", "M5 -68L18 -72 20 -63 5 -58Z");
}
