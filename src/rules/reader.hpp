#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <typeindex>
#include <vector>

#include <boost/describe/bases.hpp>

#include "base/error.hpp"
#include "base/node.hpp"
#include "rules/fields.hpp"
#include "rules/ruleset.hpp"

namespace kiai {

// A field of a saved file that this version does not know.
struct Stray {
  std::vector<std::string> path;  // keys, and positions in lists
  Node node;
};

// Puts strays back where they were found.
void restore(Node& root, std::span<const Stray> strays);

// The one reader of tables, packs and saved characters. What it reads must not move afterwards,
// as references point into it.
class Reader {
 public:
  // For rules: an unknown key is an error, and a missing one takes its default.
  Reader() = default;
  // For a saved file: an unknown key is kept, and a missing number is damage.
  explicit Reader(const Index& rules) : rules_(&rules) {}

  // Reads a whole document and resolves its references.
  template <class T>
  void read_all(const Node& node, T& out) {
    read(node, out);
    link();
  }
  // A table that no game knows: its columns are whatever the user wrote.
  void read_loose(std::string_view id, const Node& node, Table<>& out);

  [[nodiscard]] Index take_index() { return std::move(index_); }
  [[nodiscard]] std::vector<Stray> take_strays() { return std::move(strays_); }

 private:
  enum class Need { never, when_saved, always };
  struct Field {
    std::string_view key;
    Need need;
    void (*read)(Reader&, const Node&, void* object);
  };
  struct Step {
    std::string_view key;  // or, if empty:
    std::size_t position;
    const Node* node;
  };
  struct Link {
    std::type_index type;
    const Node* id;
    std::vector<Step> path;
    void* slot;
    void (*assign)(void* slot, const Row*);
  };

  template <class T>
  static constexpr Need need_of() {
    if (std::is_pointer_v<T> || kIs<T, Table>) return Need::always;
    const bool omitted = kIs<T, std::optional> || kIs<T, Maybe> || kIs<T, std::vector> ||
                         std::same_as<T, std::string>;
    return omitted ? Need::never : Need::when_saved;
  }

  template <class T>
  static std::span<const Field> fields_of() {
    static const std::vector<Field> fields = [] {
      std::vector<Field> all;
      for_each_field<T>([&]<class D>(std::string_view key, D) {
        using Member = std::remove_cvref_t<decltype(std::declval<T>().*D::pointer)>;
        all.push_back({key, need_of<Member>(), [](Reader& reader, const Node& node, void* object) {
                         reader.read(node, static_cast<T*>(object)->*D::pointer);
                       }});
      });
      return all;
    }();
    return fields;
  }

  static void read(const Node& node, Node& out) { out = node; }
  void read(const Node& node, bool& out);
  void read(const Node& node, int& out);
  void read(const Node& node, std::int64_t& out);
  void read(const Node& node, std::string& out);

  template <class T>
  void read(const Node& node, T& out) {
    if constexpr (std::is_enum_v<T>) {
      out = static_cast<T>(read_choice(node, ids_of<T>()));
    } else if constexpr (Notation<T>) {
      read_notation(node, &out, [](void* slot, std::string_view text) {
        if constexpr (std::same_as<T, Dice>) {
          *static_cast<T*>(slot) = dice::parse_dice(text);
        } else {
          *static_cast<T*>(slot) = T::parse(text);
        }
      });
    } else {
      read_fields(node, &out, fields_of<T>());
      if constexpr (std::derived_from<T, Row>) finish_row(out, node);
      if constexpr (kIs<T, Table>) finish_table(out);
    }
  }

  template <class R>
  void read(const Node& node, const R*& out) {
    refer(node, typeid(R), static_cast<void*>(&out), [](void* slot, const Row* row) {
      *static_cast<const R**>(slot) = static_cast<const R*>(row);
    });
  }

  template <class R>
  void read(const Node& node, Maybe<R>& out) {
    read(node, out.row);
  }

  template <class T>
  void read(const Node& node, std::optional<T>& out) {
    read(node, out.emplace());
  }

  template <class T>
  void read(const Node& node, std::vector<T>& out) {
    const Node::List& list = read_list(node);
    out.assign(list.size(), T());
    for (std::size_t i = 0; i < list.size(); ++i) {
      path_.push_back({{}, i, &list[i]});
      read(list[i], out[i]);
      path_.pop_back();
    }
  }

  template <class R>
  void finish_table(Table<R>& table) {
    if (!path_.empty()) table.id = path_.back().key;
    for (R& row : table.rows) row.table = &table;
    const auto rows = rows_of<Row>(table);
    check_table(table, rows);
    enter(typeid(Table<R>), table, {&table});
    enter_as<R>(table, rows);
  }

  // A weapon is also found among the items.
  template <class R>
  void enter_as(const TableHead& table, const std::vector<const Row*>& rows) {
    using namespace boost::describe;
    if constexpr (!std::same_as<R, Row>) {
      enter(typeid(R), table, rows);
      boost::mp11::mp_for_each<describe_bases<R, mod_public>>(
          [&]<class Base>(Base) { this->enter_as<typename Base::type>(table, rows); });
    }
  }

  std::size_t read_choice(const Node& node, std::span<const std::string> ids);
  void read_notation(const Node& node, void* slot, void (*parse)(void*, std::string_view));
  const Node::List& read_list(const Node& node);
  void read_fields(const Node& node, void* object, std::span<const Field> fields);
  void read_unknown(const Node::Field& field, std::span<const Field> fields);
  static void finish_row(Row& row, const Node& node);
  void enter(std::type_index type, const TableHead& table, const std::vector<const Row*>& rows);
  void refer(const Node& node, std::type_index type, void* slot, void (*assign)(void*, const Row*));
  void link();

  template <class T>
  const T& expect(const Node& node, std::string_view kind);
  [[noreturn]] void fail(const Node& node, std::string_view fault) const;

  const Index* rules_ = nullptr;  // set when reading a saved file
  bool loose_ = false;
  Index index_;
  std::vector<Step> path_;
  std::vector<Link> links_;
  std::vector<Stray> strays_;
};

}  // namespace kiai
