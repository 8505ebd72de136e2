#pragma once

#include <variant>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/http.hpp"

// Between Beast's messages and ours, with the headers that keep other sites out.
namespace kiai::server {

using Incoming = boost::beast::http::request<boost::beast::http::string_body>;
using Outgoing = boost::beast::http::response<boost::beast::http::string_body>;

// The request without its body, or else its refusal.
std::variant<Request, Response> read_head(const Incoming& incoming, const Listening& where);
Outgoing to_http(Response reply, const Listening& where, bool keep_alive);

}  // namespace kiai::server
