#pragma once

#include <string>
#include <vector>

#include "app/create.hpp"
#include "app/editing.hpp"

// What a page needs to know, as plain structs.
namespace kiai::app {

struct FindingView {
  std::string rule;
  std::string reason;
  bool waived = false;
};
BOOST_DESCRIBE_STRUCT(FindingView, (), (rule, reason, waived))

struct NumberView {
  std::string key;
  std::string label;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(NumberView, (), (key, label, text))

struct RecordView : campaign::Listed {
  std::string html;
  bool editable = false;
  std::string notes, portrait;
  std::vector<FindingView> findings;
  std::vector<NumberView> numbers;
  std::vector<Unlisted> extras;
  std::vector<Adjustment> adjustments;
  std::vector<Waiver> waivers;
  std::vector<Relative> relatives;
  std::vector<Companion> companions;
  std::vector<campaign::Listed> members;  // of a party
};
BOOST_DESCRIBE_STRUCT(RecordView, (campaign::Listed),
                      (html, editable, notes, portrait, findings, numbers, extras, adjustments,
                       waivers, relatives, companions, members))

RecordView view_record(Binder& binder, Id id);

struct TermView {
  std::int64_t amount = 0;
  std::string reason;
  std::string source;
};
BOOST_DESCRIBE_STRUCT(TermView, (), (amount, reason, source))

struct Explanation : NumberView {
  std::string source;
  std::vector<TermView> terms;
  std::vector<std::string> history;
  bool adjustable = false;
  std::string roll;
};
BOOST_DESCRIBE_STRUCT(Explanation, (NumberView), (source, terms, history, adjustable, roll))

Explanation explain(const Record& record, std::string_view key);

struct FormView {
  std::vector<Prompt> fields;
  std::vector<std::string> findings;
  std::string html;
  std::optional<Id> id;
};
BOOST_DESCRIBE_STRUCT(FormView, (), (fields, findings, html, id))

FormView view_form(const Record& record, std::vector<Prompt> fields);

// A field for each key that the kind's help lists, but for lists. Its options are those that some
// random runs were asked.
std::vector<Prompt> pin_fields(const Order& order);

std::string html_of(const Record& record);

}  // namespace kiai::app
