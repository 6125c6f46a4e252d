//! An ordered query, read a page at a time or whole for an export.

use std::marker::PhantomData;

use futures_util::{Stream, TryStreamExt};
use sea_orm::{FromQueryResult, Iterable};

use super::{prelude::*, row_counts};

const PAGE_SIZE: u64 = 25;
const MAX_EXPORT_ROWS: u64 = 100_000;

pub struct Listing<E: EntityTrait, Row> {
    /// Filtered and ordered, with no join: counting and skipping then read little but an index.
    matching: Select<E>,
    /// Adds the joins and columns that a `Row` needs.
    detail: fn(Select<E>) -> Select<E>,
    /// When it is not, the total comes without counting.
    is_filtered: bool,
    row: PhantomData<Row>,
}

pub struct PageOf<Row> {
    pub rows: Vec<Row>,
    /// From 1.
    pub page: u64,
    pub page_count: u64,
    pub total: u64,
}

impl<Row> PageOf<Row> {
    /// One page of rows that are all in memory. A page past the end gives the last one.
    pub fn cut(all: Vec<Row>, page: u64) -> Self {
        let total = all.len() as u64;
        let page_count = total.div_ceil(PAGE_SIZE).max(1);
        let page = page.clamp(1, page_count);
        let rest = all.into_iter().skip(((page - 1) * PAGE_SIZE) as usize);
        Self {
            rows: rest.take(PAGE_SIZE as usize).collect(),
            page,
            page_count,
            total,
        }
    }

    /// `None` leaves out a row whose details were deleted since it was read.
    pub fn filter_map<Other>(self, detail: impl FnMut(Row) -> Option<Other>) -> PageOf<Other> {
        PageOf {
            rows: self.rows.into_iter().filter_map(detail).collect(),
            page: self.page,
            page_count: self.page_count,
            total: self.total,
        }
    }
}

impl<E: EntityTrait<Model: Sync>, Row: FromQueryResult + Send + Sync> Listing<E, Row> {
    pub fn new(matching: Select<E>, detail: fn(Select<E>) -> Select<E>, is_filtered: bool) -> Self {
        Self {
            matching,
            detail,
            is_filtered,
            row: PhantomData,
        }
    }

    /// A page past the end gives the last one.
    pub async fn page(self, db: &DatabaseConnection, page: u64) -> Result<PageOf<Row>> {
        let total = self.count(db).await?;
        let page_count = total.div_ceil(PAGE_SIZE).max(1);
        let page = page.clamp(1, page_count);
        let ids = self.ids().offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE);
        let rows = (self.detail)(self.matching).filter(Self::id().in_subquery(ids.into_query()));
        Ok(PageOf {
            rows: rows.into_model().all(db).await?,
            page,
            page_count,
            total,
        })
    }

    /// Hands over one row at a time, and says how many there were.
    pub async fn export(
        self,
        db: &DatabaseConnection,
        write: impl FnMut(Row) -> Result<()>,
    ) -> Result<u64> {
        let total = self.count(db).await?;
        if total > MAX_EXPORT_ROWS {
            return Err(Error::TooLarge(format!(
                "Son {total} filas y el máximo por archivo es {MAX_EXPORT_ROWS}. Acotá las fechas."
            )));
        }
        let rows = (self.detail)(self.matching).into_model::<Row>();
        each_row(rows.stream(db).await?, write).await
    }

    async fn count(&self, db: &DatabaseConnection) -> Result<u64> {
        if self.is_filtered {
            Ok(self.ids().count(db).await?)
        } else {
            row_counts::of::<E>(db).await
        }
    }

    fn ids(&self) -> Select<E> {
        self.matching.clone().select_only().column(Self::id())
    }

    fn id() -> E::Column {
        let key = E::PrimaryKey::iter().next();
        key.expect("a table has a key").into_column()
    }
}

/// Says how many there were. Other requests get the thread now and then.
pub async fn each_row<Row>(
    rows: impl Stream<Item = Result<Row, DbErr>>,
    mut write: impl FnMut(Row) -> Result<()>,
) -> Result<u64> {
    let (mut rows, mut count) = (std::pin::pin!(rows), 0);
    while let Some(row) = rows.try_next().await? {
        write(row)?;
        count += 1;
        tokio::task::coop::consume_budget().await;
    }
    Ok(count)
}
