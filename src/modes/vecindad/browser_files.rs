//! The mode's files for the browser client.

use crate::engine::BrowserFile;

pub(super) const ALL: &[BrowserFile] = &[
    BrowserFile::new("cover.svg", include_bytes!("../../web/modes/vecindad/cover.svg")),
    BrowserFile::new("map.js", include_bytes!("../../web/modes/vecindad/map.js")),
    BrowserFile::new("moments.js", include_bytes!("../../web/modes/vecindad/moments.js")),
    BrowserFile::new("narration.js", include_bytes!("../../web/modes/vecindad/narration.js")),
    BrowserFile::new("orders.js", include_bytes!("../../web/modes/vecindad/orders.js")),
    BrowserFile::new("panel.js", include_bytes!("../../web/modes/vecindad/panel.js")),
    BrowserFile::new("pieces.js", include_bytes!("../../web/modes/vecindad/pieces.js")),
    BrowserFile::new("resources.js", include_bytes!("../../web/modes/vecindad/resources.js")),
    BrowserFile::new("screen.js", include_bytes!("../../web/modes/vecindad/screen.js")),
    BrowserFile::new("setup.js", include_bytes!("../../web/modes/vecindad/setup.js")),
    BrowserFile::new("sprites.svg", include_bytes!("../../web/modes/vecindad/sprites.svg")),
    BrowserFile::new("style.css", include_bytes!("../../web/modes/vecindad/style.css")),
    BrowserFile::new("words.js", include_bytes!("../../web/modes/vecindad/words.js")),
];
