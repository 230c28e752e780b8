//! A static file server on the loopback interface, for development.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

/// Serves the files in `directory` until the process is terminated.
pub fn serve_directory(directory: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}); choose another with --port"))?;
    println!("Margin is at http://{}/", server.server_addr());
    std::thread::scope(|scope| {
        for request in server.incoming_requests() {
            // An error is ignored, since it usually means that the browser closed the connection.
            scope.spawn(|| handle_request(directory, request).ok());
        }
    });
    Ok(())
}

fn handle_request(directory: &Path, request: Request) -> std::io::Result<()> {
    let url_path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let relative_path = Path::new(if url_path.is_empty() { "index.html" } else { url_path });
    let is_inside_directory =
        relative_path.components().all(|component| matches!(component, Component::Normal(_)));
    let path = directory.join(relative_path);
    if !is_inside_directory || !path.is_file() {
        return request.respond(Response::empty(404));
    }
    let media_type = mime_guess::from_path(&path).first_or_octet_stream();
    let content_type_header =
        Header::from_bytes("Content-Type", media_type.as_ref()).expect("media types are ASCII");
    // The widget loads the site's files from pages on other origins.
    let cors_header = Header::from_bytes("Access-Control-Allow-Origin", "*").expect("the header is ASCII");
    request.respond(
        Response::from_file(File::open(path)?).with_header(content_type_header).with_header(cors_header),
    )
}
