//! Who has a name, and giving one to a player.

use crate::store::database::{Connection, named};
use crate::store::games;
use crate::store::records::{PlayerKey, StoredName};
use crate::time::Time;

/// Whether a row's name is the one asked about, or looks like it.
macro_rules! is_alike {
    () => {
        "(folded_name = $folded OR look_in_lower_case IN ($in_lower_case, $as_typed)
          OR look_as_typed IN ($in_lower_case, $as_typed) OR look_with_case = $with_case)"
    };
}

/// Whether another player or an open invitation has the name, or one that looks like it. A player may
/// always respell their own, even if it has an older look-alike.
pub(in crate::store) async fn is_taken(
    db: &mut Connection,
    name: &StoredName,
    by_other_than: Option<PlayerKey>,
    now: Time,
) -> sqlx::Result<bool> {
    let query = named!(
        query,
        concat!(
            "SELECT 1 FROM (SELECT id FROM players WHERE ",
            is_alike!(),
            " AND id <> $own UNION ALL SELECT id FROM invites WHERE ",
            is_alike!(),
            " AND used < uses AND revoked = 0 AND expires_at > $now) AS others
             WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = $own AND folded_name = $folded) LIMIT 1"
        ),
        folded = &name.folded,
        in_lower_case = &name.skeletons.in_lower_case,
        as_typed = &name.skeletons.as_typed,
        with_case = &name.skeletons.with_case,
        own = by_other_than.unwrap_or_default().0,
        now = now.micros(),
    );
    Ok(query.fetch_optional(db).await?.is_some())
}

/// Returns false, having changed nothing, if the name is taken.
pub(in crate::store) async fn rename(
    db: &mut Connection,
    player: PlayerKey,
    name: &StoredName,
    now: Time,
) -> sqlx::Result<bool> {
    if is_taken(db, name, Some(player), now).await? {
        return Ok(false);
    }
    let query = named!(
        query,
        "UPDATE players SET name = $shown, folded_name = $folded, look_in_lower_case = $in_lower_case,
             look_as_typed = $as_typed, look_with_case = $with_case, search_name = $for_searching
         WHERE id = $player",
        player = player.0,
        shown = &name.shown,
        folded = &name.folded,
        in_lower_case = &name.skeletons.in_lower_case,
        as_typed = &name.skeletons.as_typed,
        with_case = &name.skeletons.with_case,
        for_searching = &name.skeletons.for_searching,
    );
    query.execute(&mut *db).await?;
    games::outdate_cached_details(db, player).await.map(|()| true)
}
