//! The few shapes that portraits are made of. Only the project's own text ever goes into them.

pub(super) const INK: &str = "#22252e";
pub(super) const WIDTH: i32 = 200;
pub(super) const HEIGHT: i32 = 340;

pub(super) type Point = (i32, i32);

/// Shapes are outlined in ink unless they are marks.
#[derive(Default)]
pub(super) struct Canvas(Vec<String>);

impl Canvas {
    /// Draws with the origin moved to `(x, y)`.
    pub fn at(&mut self, (x, y): Point, draw: impl FnOnce(&mut Self)) {
        self.transformed(&format!("translate({x} {y})"), draw);
    }

    /// Draws a right half, and its mirror image on the left.
    pub fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        draw(self);
        self.transformed("scale(-1 1)", draw);
    }

    pub fn transformed(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.0.push(format!(r#"<g transform="{transform}">"#));
        draw(self);
        self.0.push("</g>".to_owned());
    }

    pub fn shape(&mut self, fill: &str, path: &str) {
        self.0.push(format!(r#"<path fill="{fill}" d="{path}"/>"#));
    }

    pub fn block(&mut self, fill: &str, (x, y): Point, (width, height): Point, radius: i32) {
        self.0.push(format!(r#"<rect fill="{fill}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#));
    }

    pub fn oval(&mut self, fill: &str, (x, y): Point, (rx, ry): Point) {
        self.0.push(format!(r#"<ellipse fill="{fill}" cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"/>"#));
    }

    pub fn mark(&mut self, fill: &str, (x, y): Point, (rx, ry): Point) {
        self.0.push(format!(
            r#"<ellipse stroke="none" fill="{fill}" cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"/>"#
        ));
    }

    pub fn line(&mut self, colour: &str, width: i32, path: &str) {
        self.0.push(format!(
            r#"<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>"#
        ));
    }

    /// An outlined line: a limb, a strap or a braid.
    pub fn tube(&mut self, colour: &str, width: i32, path: &str) {
        self.line(INK, width + 4, path);
        self.line(colour, width, path);
    }

    pub fn label(&mut self, (x, y): Point, text: &str) {
        let style =
            r#"font-family="sans-serif" font-size="7" font-weight="bold" text-anchor="middle""#;
        self.0.push(format!(
            r#"<text stroke="none" fill="{INK}" x="{x}" y="{y}" {style}>{text}</text>"#
        ));
    }

    pub fn finish(self, title: &str) -> String {
        let frame = format!(
            r#"viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" role="img""#
        );
        let pen = format!(
            r#"stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round""#
        );
        let shapes = self.0.concat();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {frame} {pen}><title>{title}</title>{shapes}</svg>\n"
        )
    }
}
