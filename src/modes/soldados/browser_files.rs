//! The mode's files for the browser client.

use crate::engine::BrowserFile;

pub(super) const ALL: &[BrowserFile] = &[
    BrowserFile::new("cards.js", include_bytes!("../../web/modes/soldados/cards.js")),
    BrowserFile::new("cover.svg", include_bytes!("../../web/modes/soldados/cover.svg")),
    BrowserFile::new("field.js", include_bytes!("../../web/modes/soldados/field.js")),
    BrowserFile::new("fleeing.js", include_bytes!("../../web/modes/soldados/fleeing.js")),
    BrowserFile::new("narration.js", include_bytes!("../../web/modes/soldados/narration.js")),
    BrowserFile::new("orders.js", include_bytes!("../../web/modes/soldados/orders.js")),
    BrowserFile::new("resources.js", include_bytes!("../../web/modes/soldados/resources.js")),
    BrowserFile::new("screen.js", include_bytes!("../../web/modes/soldados/screen.js")),
    BrowserFile::new("setup.js", include_bytes!("../../web/modes/soldados/setup.js")),
    BrowserFile::new("sprites.svg", include_bytes!("../../web/modes/soldados/sprites.svg")),
    BrowserFile::new("style.css", include_bytes!("../../web/modes/soldados/style.css")),
    BrowserFile::new("summary.js", include_bytes!("../../web/modes/soldados/summary.js")),
    BrowserFile::new("words.js", include_bytes!("../../web/modes/soldados/words.js")),
];
