//! What the privacy page says is discarded, and which a backup must therefore not keep.

use super::catalogue::table_names;
use crate::models::prelude::*;

/// The day's key for visitors' addresses, and the hashes of addresses and e-mails.
const TABLES: [&str; 2] = ["chat_address_keys", "rate_limits"];

/// For a backup's own copy, which may be of an older schema.
pub async fn discard_short_lived(file: &DatabaseConnection) -> Result<()> {
    for table in table_names(file).await? {
        if TABLES.contains(&table.as_str()) {
            let delete = format!("DELETE FROM {table}");
            file.execute_unprepared(&delete).await?;
        }
    }
    Ok(())
}
