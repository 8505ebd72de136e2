// Several people at one table at once, as the server's threads serve them.

#include <thread>

#include "server/table.hpp"

namespace kiai::server {
namespace {

TEST_F(SharedTable, LosesNothingWhenEveryoneActsAtOnce) {
  constexpr int kRounds = 12;
  const std::string jiro = as(ana).keep("oa", "class=bushi");
  const std::string kiku = as(ben).keep("oa", "class=samurai");
  const std::string fight = begin_fight("oa", {jiro}, kiku);
  const auto phone = listen(ben);
  const auto playing = [&](const std::string& whose, const std::string& id) {
    as(whose);
    return std::vector{
        request_for("roll", "{'expression':'1d6'}"), request_for("state"), request_for(fight),
        request_for("cards"),
        request_for("act",
                    "{'who':[" + id + "],'action':'note','pins':[{'key':'text','value':'Hm'}]}")};
  };
  const std::vector<std::vector<Request>> threads_work = {
      playing(ana, jiro),
      playing(ben, kiku),
      {as(ana).request_for("odds", "{'expressions':['20d6kh10']}")},
      {as(gm).request_for("players", "{'name':'Cy'}"), request_for("make", "{'game':'samurai'}"),
       request_for("study", "{'game':'oa','count':20}"), request_for(fight)}};
  {
    std::vector<std::jthread> threads;
    threads.reserve(threads_work.size());
    for (const std::vector<Request>& requests : threads_work) {
      threads.emplace_back([&] {
        for (int round = 0; round < kRounds; ++round) {
          for (const Request& request : requests) {
            const Response response = site.answer(request);
            EXPECT_EQ(response.status, 200) << response.body;
          }
        }
      });
    }
  }
  EXPECT_EQ(list(as(gm).call("rolls"), "rolls").size(), 2 * kRounds);
  EXPECT_EQ(std::ranges::count(split(phone->heard, "\n"), "event: roll"), 2 * kRounds);
  for (const std::string& id : {jiro, kiku})
    EXPECT_EQ(to_integer(call("records/" + id + "/story").str("total")), 1 + kRounds);
}

}  // namespace
}  // namespace kiai::server
