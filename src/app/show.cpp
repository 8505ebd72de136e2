#include "app/show.hpp"

#include "app/story.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

// Returns them as they now stand in the campaign.
std::vector<Who> save_all(const std::vector<Who>& all, const ShowRequest& request,
                          LazyBinder binder) {
  std::vector<Who> saved;
  binder().as_gm().change({}, [&](campaign::Edit& edit) {
    for_each_record(
        all, request.opening, binder, [&](const Record& record, const campaign::Listed* entry) {
          const campaign::Listed now =
              entry ? binder().replace(edit, *entry, record) : binder().add(edit, record);
          saved.push_back({.name = now.name, .id = now.id});
          edit.what =
              "Save " + (saved.size() == 1 ? now.name : counted(std::ssize(saved), "record"));
          return true;
        });
  });
  return saved;
}

}  // namespace

void show(const ShowRequest& request, LazyBinder binder, Output& out) {
  check_view(request.view);
  std::vector<Who> all = find_all(request.who, binder);
  if (request.save) all = save_all(all, request, binder);
  const Opening as_saved;
  const auto records = [&](const auto& take) {
    for_each_record(all, request.save ? as_saved : request.opening, binder,
                    [&](Record& record, const campaign::Listed* entry) {
                      if (entry != nullptr && request.view.look.format == render::Format::json)
                        add_story(binder(), record);
                      return take(record);
                    });
  };
  View view = request.view;
  if (std::ranges::any_of(all, [](const Who& who) { return who.id.has_value(); }))
    view.campaign = &binder();
  print(records, view, out);
}

}  // namespace kiai::app
