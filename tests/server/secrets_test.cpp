// Every route, as every role, in a campaign that is full of secrets.

#include <map>

#include "server/route.hpp"
#include "server/table.hpp"

namespace kiai::server {
namespace {

using testing::HasSubstr;
using testing::Not;

// Each is somewhere in what the GM is sent. None may reach Ben.
constexpr std::array kSecrets = {"ninja",    "shuriken",     "kusari",    "backstab", "silently",
                                 "Nightjar", "treachery",    "Spymaster", "7919",     "6007",
                                 "Dossier",  "Conspirators", "Unfinished"};

class Secrets : public SharedTable {
 public:
  Secrets() : bens_phone(listen(ben)) {
    kiku = as(ben).keep("oa", "class=samurai name=Kiku");
    price_list = send("records/" + kiku + "/form", "{}").body;
    jiro = as(ana).keep("oa", "class=ninja cover_class=bushi name=Jiro");
    as(ana).call("drafts", "{'game':'oa','pins':[{'key':'name','value':'Unfinished'}]}");
    patch("records/" + jiro, "'notes':'My secret name is Nightjar.'");
    call("roll", "{'expression':'1d100 <= 15','label':'Move silently','record':" + jiro + "}");
    call("roll", "{'expression':'1d6 # backstab','secret':true}");
    EXPECT_EQ(act(jiro, "check", "skill=move-silently").status, 200);
    EXPECT_EQ(act(jiro, "xp", "amount=9000").status, 200);
    EXPECT_EQ(act(jiro, "give", "to=Kiku money=1 items=none").status, 200);

    const std::string spy = as(gm).keep("oa", "class=ninja name=Spymaster");
    const std::string ogre = keep("oa", "name=Ogre hp=7919 to_hit=9", "foe");
    call("notes", "{'id':0,'revision':0,'name':'Dossier','text':'The abbot plans treachery.'}");
    call("lore", "{'game':'oa','name':'Bless','note':'treachery'}");
    call("parties", fmt::format("{{'name':'Conspirators','members':[{},{},{}]}}", jiro, kiku, spy));
    call("roll", "{'expression':'1d20+6007','label':'Treachery','record':" + ogre + "}");
    call("roll", "{'expression':'1d20+6007','secret':true}");
    call("table/roll", "{'id':'oa/birth'}");
    EXPECT_EQ(act(kiku, "companion", "who=" + jiro).status, 200);
    EXPECT_EQ(act(jiro + ',' + kiku, "save", "against=spell").status, 200);

    fight = begin_fight("oa", {jiro, kiku}, ogre, ",'name':'The treachery unmasked'");
    call(fight + "/rule", fmt::format("{{'revision':{},'fighter':2,'damage':1,'note':'treachery',"
                                      "'condition':{{'fighter':2,'name':'treachery','attack':0,"
                                      "'defence':0,'held':false}}}}",
                                      call(fight).str("revision")));
    for (int i = 0; i < 25 && as(gm).call(fight).str("result").empty(); ++i) {
      const std::string whose = asked_in(fight);
      const Response reply = as(whose).step(fight, "suggest");
      EXPECT_EQ(reply.status, 200) << reply.body;
      seen_in_the_fight += (whose == ben ? reply.body : "") + as(ben).send(fight).body;
    }
    as(gm);
    send(fight + "/step", "{'until':'end','revision':" + call(fight).str("revision") + '}');
    const Response settled = act(kiku, "settle", "fight=" + call(fight).str("id"));
    EXPECT_EQ(settled.status, 200) << settled.body;
  }

  // What a player might send to a route. "#" stands for each number in turn.
  static std::vector<std::pair<std::string, std::string>> tries(const Route& route) {
    static const std::multimap<std::string, std::pair<std::string, std::string>> kTries = {
        {"GET roster", {"?q=ninja", ""}},
        {"GET roster", {"?kind=fight", ""}},
        {"GET roster", {"?kind=note", ""}},
        {"GET roster", {"?kind=deed", ""}},
        {"GET roster", {"?kind=family", ""}},
        {"GET roster", {"?kind=setting&retired=1", ""}},
        {"GET records/#/explain", {"?key=class", ""}},
        {"GET print", {"?ids=#", ""}},
        {"GET actions", {"?ids=#", ""}},
        {"POST records/#", {"", "{'revision':0,'notes':'x'}"}},
        {"POST records/#/delete", {"", "{'revision':0}"}},
        {"POST drafts/#", {"", "{'revision':0,'action':'suggest'}"}},
        {"POST fights/#/step", {"", "{'revision':0}"}},
        {"POST fights/#/step", {"", "{'revision':0,'until':'end'}"}},
        {"POST roll", {"", "{'expression':'1d6','record':#}"}},
        {"POST make", {"", "{'game':'oa','kind':'monster'}"}},
        {"POST make", {"", "{'game':'samurai','pins':[{'key':'from','value':'#'}]}"}},
        {"POST odds", {"", "{'thing':'oa/classes'}"}},
        {"POST act", {"", "{'who':[#],'action':'check'}"}},
        {"POST act", {"", "{'who':[@],'action':'give'}"}},
        {"POST act", {"", "{'who':[@],'action':'give','pins':[{'key':'to','value':'#'}]}"}},
        {"POST act", {"", "{'who':[@],'action':'give','pins':[{'key':'to','value':'Spymastr'}]}"}},
        {"POST act", {"", "{'who':[@],'action':'take','pins':[{'key':'from','value':'#'}]}"}},
        {"POST act", {"", "{'who':[@],'action':'companion','pins':[{'key':'who','value':'#'}]}"}},
        {"POST act", {"", "{'who':[@],'action':'settle','pins':[{'key':'fight','value':'#'}]}"}},
    };
    std::vector<std::pair<std::string, std::string>> all = {
        {"", route.method == "GET" ? "" : "{}"}};
    const auto [first, last] =
        kTries.equal_range(fmt::format("{} {}", route.method, route.pattern));
    for (auto each = first; each != last; ++each) all.push_back(each->second);
    return all;
  }

  // Tries it for every number that the campaign has given out, and one more.
  void try_route(const Route& route, FunctionRef<void(const Response&)> check) {
    const auto last = *to_integer(split(fight, "/").back()) + 1;
    for (const auto& [query, body] : tries(route)) {
      const std::string target = std::string(route.pattern) + query;
      const bool has_numbers = (target + body).find('#') != std::string::npos;
      for (int id = 1; id <= (has_numbers ? last : 1); ++id) {
        const auto filled = [&](const std::string& text) {
          std::string result;
          for (const char c : text)
            result += c == '#' ? std::to_string(id) : c == '@' ? kiku : std::string(1, c);
          return result;
        };
        SCOPED_TRACE(filled(target) + ' ' + filled(body));
        check(send(filled(target), filled(body)));
      }
    }
  }

  static std::ptrdiff_t mentions(const std::string& bytes, std::string_view secret) {
    // A number counts only by itself, as digits may meet by chance in a seed.
    return std::ranges::count_if(split(bytes, " \"',.:;+-()[]{}<>\\"), [&](std::string_view word) {
      return to_integer(secret) ? word == secret : fold(word).find(fold(secret)) != word.npos;
    });
  }

  static void expect_no_secret(const std::string& bytes, const std::string& before = "") {
    for (const char* secret : kSecrets) {
      EXPECT_LE(mentions(bytes, secret), mentions(before, secret))
          << secret << " in " << clip(bytes, 3'000);
    }
  }

  std::shared_ptr<Phone> bens_phone;
  std::string price_list;  // Ben's own form, which has the book's, from before there was any secret
  std::string jiro, kiku, fight, seen_in_the_fight;
};

TEST_F(Secrets, AreAllThereForTheGm) {
  const std::string all = fold(as(gm).send("export").body + send("records/" + jiro).body);
  for (const char* secret : kSecrets) EXPECT_THAT(all, HasSubstr(fold(secret)));
}

TEST_F(Secrets, NoRouteTellsThemToAnotherPlayer) {
  EXPECT_THAT(bens_phone->heard, HasSubstr("event: roll"));
  expect_no_secret(bens_phone->heard);
  expect_no_secret(seen_in_the_fight);
  as(ben);
  for (const Route& route : all_routes()) {
    try_route(route, [&](const Response& reply) {
      if (route.access == Access::gm) {
        EXPECT_EQ(reply.status, 403);
      }
      EXPECT_LT(reply.status, 500);
      expect_no_secret(reply.body,
                       route.pattern == "records/#/form" && reply.status == 200 ? price_list : "");
    });
  }
}

TEST_F(Secrets, EveryRouteTurnsAwayAStrangerInTheSameWords) {
  as(gm).call("players/revoke", "{'name':'ben'}");
  EXPECT_TRUE(bens_phone->closed);
  const std::string refusal = as("").send("no/such/route").body;
  for (const std::string& whose : {std::string(), gm.substr(1), gm + 'A', ben}) {
    as(whose);
    for (const Route& route : all_routes()) {
      try_route(route, [&](const Response& reply) {
        EXPECT_EQ(reply.status, 401);
        EXPECT_EQ(reply.body, refusal);
      });
    }
    for (const Request& page :
         {Request{"GET", {}, {}, "", whose}, Request{"GET", {"app.js"}, {}, "", whose},
          Request{"GET", {"join", whose}}}) {
      EXPECT_EQ(std::get<Response>(site.admit(page)).status, 401);
    }
  }
}

TEST_F(Secrets, NoRouteIsClosedToTheGm) {
  as(gm);
  for (const Route& route : all_routes()) {
    std::string target(route.pattern);
    if (const auto at = target.find('#'); at != std::string::npos) target.replace(at, 1, jiro);
    const int status = send(target, route.method == "GET" ? "" : "{'unknown':1}").status;
    EXPECT_THAT(status, testing::AnyOf(200, 400, 404)) << target;
  }
}

TEST_F(Secrets, TheOwnerSeesHerNinjaButNotTheGms) {
  std::string bytes;
  as(ana);
  for (const Route& route : all_routes()) {
    if (route.method == "GET")
      try_route(route, [&](const Response& reply) { bytes += reply.body; });
  }
  EXPECT_THAT(bytes, testing::AllOf(HasSubstr("Nightjar"), HasSubstr("Move silently")));
  for (const char* secret :
       {"reachery", "Spymaster", "\"hp\":791", "+6007", "Dossier", "Conspirators"})
    EXPECT_THAT(bytes, Not(HasSubstr(secret)));
}

// Words can be missed, but not a difference between two campaigns that differ only in a secret.
class Disguise : public SharedTable {
 public:
  std::string all_that_ben_gets(std::string_view game, std::string_view pins, int seed) {
    const std::string id =
        as(ana).keep(game, fmt::format("name=Jiro looks=Tall {}", pins), "character", seed);
    as(ben);
    std::string bytes;
    for (const std::string& target :
         {std::string("state"), std::string("cards"), std::string("roster?q=jiro"),
          std::string("rolls"), "records/" + id, "actions?ids=" + id})
      bytes += send(target).body;
    return bytes;
  }
  void TestBody() override {}
};

TEST(Disguises, ANinjaIsABushiToTheLastByte) {
  const std::string ninja = Disguise().all_that_ben_gets("oa", "class=ninja cover_class=bushi", 1);
  EXPECT_THAT(ninja, HasSubstr(R"({"label":"Class","text":"Bushi"})"));
  EXPECT_EQ(ninja, Disguise().all_that_ben_gets("oa", "class=bushi race=human level=4", 2));
}

TEST(Disguises, AGeninIsOneOfHerClass) {
  const std::string genin = Disguise().all_that_ben_gets("eotfm", "genin=true ronin=false", 1);
  EXPECT_THAT(genin, HasSubstr(R"("label":"Standing")"));
  bool has_a_double = false;
  for (int seed = 0; seed < 60 && !has_a_double; ++seed)
    has_a_double = genin == Disguise().all_that_ben_gets("eotfm", "genin=false ronin=false", seed);
  EXPECT_TRUE(has_a_double);
}

}  // namespace
}  // namespace kiai::server
