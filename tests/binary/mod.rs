//! The real binary, run from an empty folder.

mod checkpoint;
mod crash;
mod demo;
mod logs;
mod refused_files;
mod shutdown;
mod stalled_requests;
mod startup;
mod tasks;
mod waiting_list;
