#pragma once

#include "server/api.hpp"
#include "server/sharing.hpp"

// A shared table: the GM, Ana and Ben.
namespace kiai::server {

// A phone's stream of events.
struct Phone final : Stream {
  void send(std::string event) override { heard += event; }
  void close() override { closed = true; }

  std::string heard;
  bool closed = false;
};

class SharedTable : public Api {
 public:
  SharedTable() : Api(/*shared=*/true) {
    token = gm;
    ana = invite("Ana");
    ben = invite("Ben");
  }

  std::string invite(std::string_view name) {
    const std::string link =
        as(gm).call("players", fmt::format("{{'name':'{}'}}", name)).str("link");
    return link.substr(link.rfind('/') + 1);
  }

  // Until the next call of it.
  SharedTable& as(const std::string& whose) {
    token = whose;
    return *this;
  }

  std::shared_ptr<Phone> listen(const std::string& whose) {
    auto phone = std::make_shared<Phone>();
    as(whose).send("events").on_open(phone);
    return phone;
  }

  // Returns its id.
  std::string keep(std::string_view game, std::string_view pins,
                   std::string_view kind = "character", int seed = 3) {
    const std::string body =
        fmt::format("{{'game':'{}','kind':'{}','save':true,'seed':{},'pins':{}}}", game, kind, seed,
                    app::to_json(test::pins(pins)));
    return list(call("make", body), "results").at(0).str("id");
  }

  Response act(const std::string& who, std::string_view action, std::string_view pins = "") {
    return send("act", fmt::format("{{'who':[{}],'action':'{}','move':'finish','pins':{}}}", who,
                                   action, app::to_json(test::pins(pins))));
  }

  // Returns its route.
  std::string begin_fight(std::string_view game, const std::vector<std::string>& first,
                          const std::string& second, std::string_view more = "") {
    std::string entrants;
    for (const std::string& id : first)
      entrants += fmt::format("{{'side':0,'id':{},'count':1}},", id);
    return "fights/" +
           as(gm)
               .call("fights",
                     fmt::format("{{'game':'{}','entrants':[{}{{'side':1,'id':{},'count':1}}]{}}}",
                                 game, entrants, second, more))
               .str("id");
  }

  Response step(const std::string& fight, std::string_view move, std::string_view value = "") {
    const Node now = call(fight);
    const Node* question = now.find("question");
    return send(fight + "/step",
                question == nullptr
                    ? fmt::format("{{'revision':{}}}", now.str("revision"))
                    : fmt::format("{{'revision':{},'key':'{}','move':'{}','value':'{}'}}",
                                  now.str("revision"), question->str("key"), move, value));
  }

  // The token of whoever the fight waits for.
  std::string asked_in(const std::string& fight) {
    const std::string name = as(gm).call(fight).str("waiting_for");
    return name == "Ana" ? ana : name == "Ben" ? ben : gm;
  }

  std::string gm = site.sharing()->guests.gm_token();
  std::string ana, ben;
};

}  // namespace kiai::server
