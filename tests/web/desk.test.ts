// The desk's figures, against sums worked here from the rules, and its score against tricks.
import assert from "node:assert/strict";
import { mean, sum } from "../../puzzles/web/lists.ts";
import { accountOf, scoreOf, skillOf, soundMove } from "../../puzzles/web/practice/desk/account.ts";
import { arbitrageIn } from "../../puzzles/web/practice/desk/arbitrage.ts";
import {
  type Board,
  type Contract,
  CONTRACTS,
  fairValue,
  openContracts,
} from "../../puzzles/web/practice/desk/deal.ts";
import { readLoss, readPosition, readPrice } from "../../puzzles/web/practice/desk/entries.ts";
import {
  marks,
  type Move,
  newGame,
  type Quoting,
  riskAsked,
  type Step,
  tradesOf,
  tradesSoFar,
} from "../../puzzles/web/practice/desk/game.ts";
import { Market } from "../../puzzles/web/practice/desk/traders.ts";
import { type Quote, riskIn, type Trade } from "../../puzzles/web/practice/desk/trades.ts";
import { memoized } from "../../puzzles/web/practice/memoized.ts";
import { Random } from "../../puzzles/web/practice/round/random.ts";

const upTo = (many: number) => Array.from({ length: many }, (_, at) => at);
const gameOf = memoized((seed: number) => newGame(new Random(`${seed}`)));
const games = (many: number) => upTo(many).map(gameOf);
const soundly = memoized(soundMove);
const OPENING: Board = { top: 10, strike: 16, shown: [] };

function near(found: number, wanted: number, within = 1e-9): void {
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not ${wanted}`);
}

/** What each contract pays, on every ordered deal that begins with the cards shown. */
const outcomes = memoized(({ top, strike, shown }: Board): Record<Contract, number>[] => {
  const each = (at: number) => at < shown.length ? [shown[at]!] : upTo(top).map((n) => n + 1);
  return each(0).flatMap((a) =>
    each(1).flatMap((b) =>
      each(2).filter((c) => a !== b && b !== c && a !== c).map((c) => {
        const over = a + b + c - strike, Call = (Math.abs(over) + over) / 2;
        return { Total: a + b + c, Highest: Math.max(a, b, c), Call, Put: Call - over };
      })
    )
  );
});

const valueOf = (contract: Contract, board: Board) => mean(outcomes(board).map((o) => o[contract]));
const profits = (trades: Trade[], board: Board) =>
  outcomes(board).map((paid) => sum(trades.map((t) => t.lots * (paid[t.contract] - t.price))));

type Player = (step: Step, random: Random) => Move;

function quoter(quote: (sound: Quote, board: Board, random: Random) => Partial<Quote>): Player {
  return (step, random) => {
    const move = soundly(step);
    const quotes = move.quotes?.map((each) => ({ ...each, ...quote(each, step.board, random) }));
    return quotes ? { quotes } : move;
  };
}

const taking = (lots: (random: Random) => number, player: Player): Player => (step, random) =>
  step.kind === "rival" ? { lots: lots(random) } : player(step, random);
const offBy = (most: number) =>
  quoter(({ price }, _, random) => ({
    price: Math.max(0, Math.round(4 * price + random.between(-4 * most, 4 * most)) / 4),
  }));
const careless = taking((random) => random.oneOf([-2, 0, 2]), offBy(2.5));

Deno.test("fair values agree with closed forms and with every ordered deal", () => {
  near(fairValue("Total", OPENING), 3 * 5.5);
  near(fairValue("Highest", OPENING), 3 * 11 / 4);
  for (const { board } of games(15).flatMap(({ steps }) => steps)) {
    for (const each of CONTRACTS) near(fairValue(each, board), valueOf(each, board));
  }
  assert.deepEqual(openContracts({ ...OPENING, shown: [10, 7] }), ["Total", "Call"]);
});

Deno.test("the arbitrageur takes broken parity and broken bounds, and nothing less", () => {
  const sureLoss = (prices: Partial<Record<Contract, number>>, board = OPENING) => {
    const quotes = Object.entries(prices)
      .map(([contract, price]) => ({ contract: contract as Contract, price, margin: 0.5 }));
    return arbitrageIn(quotes, board).sureLoss;
  };
  near(sureLoss({ Total: 16.5, Call: 4, Put: 1.5 }), 3 * 0.5);
  near(sureLoss({ Total: 16.5, Call: 3.5, Put: 1.5 }), 0);
  near(sureLoss({ Highest: 6 }, { ...OPENING, shown: [7] }), 3 * 0.5);
  near(sureLoss({ Total: 16.5, Highest: 5 }), 16 + 3 - 3 * 5.5); // Total ≤ 3 × Highest − 3.
});

Deno.test("a sure loss is the least that its trades lose, and no other bundle does worse", () => {
  const random = new Random("bundles");
  let found = 0;
  for (const step of games(12).flatMap(({ steps }) => steps)) {
    const { quotes } = offBy(5)(step, random);
    if (!quotes) continue;
    const { trades, sureLoss } = arbitrageIn(quotes, step.board);
    near(-Math.max(...profits(trades, step.board)), sureLoss);
    found += +(sureLoss > 0);
    for (const _ of upTo(20)) {
      const other = quotes.map(({ contract, price, margin }): Trade => {
        const lots = random.between(-3, 3);
        price = Math.max(0, price - Math.sign(lots) * margin);
        return { contract, lots, price, who: "arbitrageur" };
      });
      assert.ok(-Math.max(...profits(other, step.board)) <= sureLoss + 1e-9);
    }
  }
  assert.ok(found > 5);
});

Deno.test("edge and adverse selection are the averages of the trades that the game makes", () => {
  const random = new Random("averages"), GRID = 1000;
  const everyCustomer = upTo(2 * GRID)
    .map((at) => ({ buys: at < GRID, eagerness: (at % GRID + 0.5) / GRID }));
  for (const step of games(5).flatMap(({ steps }) => steps)) {
    const move = offBy(4)(step, random), { board } = step;
    if (step.kind !== "quote") continue;
    const fair = Object.fromEntries(CONTRACTS.map((each) => [each, valueOf(each, board)]));
    const atFair = (trades: Trade[]) =>
      sum(trades.map((t) => t.lots * (fair[t.contract]! - t.price)));
    const made = (who: string, next: Board, customers = everyCustomer.slice(0, 0)) => {
      const each = CONTRACTS.map((contract) => [contract, { customers, informed: true }]);
      const visitors: Quoting["visitors"] = Object.fromEntries(each);
      return tradesOf({ ...step, next, visitors }, move).filter((trade) => trade.who === who);
    };
    const informed = upTo(board.top).map((n) => n + 1).filter((n) => !board.shown.includes(n))
      .map((card) => ({ ...board, shown: [...board.shown, card] })).map((next) => {
        const trades = made("informed", next);
        return { edge: atFair(trades), all: mean(profits(trades, next)) };
      });
    const customers = 3 * atFair(made("customer", step.next, everyCustomer)) / (2 * GRID);
    const arbitrage = profits(made("arbitrageur", step.next), board), skill = skillOf(step, move);
    const beyond = mean(arbitrage) - Math.max(...arbitrage);
    near(skill.arbitrage, Math.max(...arbitrage));
    near(skill.adverse, mean(informed.map(({ edge, all }) => all - edge)) / 3);
    near(skill.edge, customers + mean(informed.map(({ edge }) => edge)) / 3 + beyond, 0.02);
  }
});

Deno.test("the four parts add up to the profit, to the cent, and luck averages nothing", () => {
  const random = new Random("sums"), cents = (amount: number) => Math.round(100 * amount) + 0;
  const lucks = games(200).map((game) => {
    const moves = game.steps.map((step) => careless(step, random));
    const { edge, adverse, arbitrage, luck, profit } = accountOf(game, moves);
    near(profit, profits(tradesSoFar(game, moves), game.end)[0]!);
    assert.equal(sum([edge, adverse, arbitrage, luck].map(cents)), cents(profit));
    return luck;
  });
  near(mean(lucks), 0, 3 * Math.sqrt(mean(lucks.map((luck) => luck ** 2)) / lucks.length));
});

Deno.test("the last card and the visitors change the profit, but not the skill", () => {
  const [game, other] = games(2), random = new Random("luck");
  const { end, steps } = game!, moves = steps.map((step) => careless(step, random));
  const card = [1, 2, 3, 4].find((each) => !end.shown.includes(each))!;
  const redealt = { ...end, shown: end.shown.with(2, card) };
  const { visitors } = other!.steps[0] as Quoting;
  const changed = steps.map((step) =>
    step.kind === "quote"
      ? { ...step, visitors, next: step === steps.at(-1) ? redealt : step.next }
      : step
  );
  const before = accountOf(game!, moves),
    after = accountOf({ end: redealt, steps: changed }, moves);
  assert.notEqual(after.profit, before.profit);
  assert.equal(after.expected, before.expected);
});

Deno.test("a customer goes at most a dollar beyond a standard deviation", () => {
  const market = new Market("Total", OPENING), reach = 1 + Math.sqrt(3 * 8.25 * 7 / 9);
  const customers = [{ buys: true, eagerness: 1 }];
  const sales = [-0.01, 0.01].map((more) => {
    const quote: Quote = { contract: "Total", price: 16.5, margin: reach + more };
    return market.trades(quote, { customers, informed: false }, OPENING).length;
  });
  assert.deepEqual(sales, [1, 0]);
});

Deno.test("a rival's trade is worth its distance from fair value", () => {
  const step: Step = {
    kind: "rival",
    board: { ...OPENING, shown: [1] },
    quote: { contract: "Total", price: 11.5, margin: 0.5 },
  };
  assert.deepEqual([2, 0, -2].map((lots) => skillOf(step, { lots }).edge), [2, 0, -4]);
  assert.deepEqual(soundMove(step), { lots: 2 });
});

Deno.test("the worst case is the worst of every deal, and is marked to a dollar", () => {
  const random = new Random("risk");
  for (const game of games(15)) {
    const moves = game.steps.map((step) => careless(step, random));
    assert.ok(game.steps.some(({ kind }) => kind === "recall"));
    for (const [at, step] of game.steps.entries()) {
      if (step.kind !== "recall") continue;
      const trades = tradesSoFar(game, moves.slice(0, at)), risk = riskAsked(step, trades);
      const own = trades.filter(({ contract }) => contract === risk.contract);
      near(risk.worstLoss, Math.max(0, -Math.min(...profits(own, step.board))));
    }
  }
  const risk = riskIn("Call", [{ contract: "Call", lots: -2, price: 3, who: "rival" }], OPENING);
  assert.deepEqual(marks(risk, { position: -2, worstLoss: 17 }), [true, true]);
  assert.deepEqual(marks(risk, { position: 2, worstLoss: 14.9 }), [false, false]);
});

Deno.test("sound play beats careless play, and no trick scores well", () => {
  const random = new Random("players");
  const rounds = games(40).map((game) => ({
    game,
    sound: accountOf(game, game.steps.map(soundly)),
  }));
  for (const { sound } of rounds) assert.ok(sound.expected > 5 && sound.arbitrage === 0);
  const wide = quoter(() => ({ margin: 50 }));
  const opening = ({ contract }: Quote, board: Board) =>
    Math.round(fairValue(contract, { ...board, shown: [] }));
  const stale = (margin: number) =>
    taking(() => 0, quoter((quote, board) => ({ price: opening(quote, board), margin })));
  const players: [name: string, Player, least: number, most: number][] = [
    ["within half a dollar", offBy(0.5), 0.8, 1],
    ["within a dollar and a half", offBy(1.5), 0.45, 0.75],
    ["careless", careless, -1, 0.2],
    ["very wide, passing", taking(() => 0, wide), 0, 0],
    ["very wide, buying", taking(() => 2, wide), -1, 0.05],
    ["very wide, selling", taking(() => -2, wide), -1, 0.05],
    ["no margin", quoter(() => ({ margin: 0 })), -1, 0],
    ["stale", stale(1.5), -1, 0.2],
    ["stale and wide", stale(2.5), -1, 0.3],
    ["one price", quoter(() => ({ price: 10, margin: 2 })), -1, -0.9],
  ];
  for (const [name, player, least, most] of players) {
    const score = mean(
      rounds.map(({ game, sound }) =>
        scoreOf(accountOf(game, game.steps.map((step) => player(step, random))), sound)
      ),
    );
    assert.ok(least <= score && score <= most, `${name}: ${score}`);
  }
});

Deno.test("entries are read as people type them, or refused with the cause", () => {
  for (const typed of ["1.5", "1,5", "$1.50", "1 1/2", " 3/2 "]) near(readPrice("it", typed), 1.5);
  near(readPrice("it", ",5"), 0.5);
  const refused = { "": /Enter/, "50%": /percentage/, "−3": /0 to 100/, "1,000": /0 to 100/ };
  for (const [typed, cause] of Object.entries({ ...refused, "<b>": /Can't read/ })) {
    assert.throws(() => readPrice("it", typed), cause);
  }
  const positions = ["−2", "Short 2", "2 lots short", "+3", "LONG 3", "flat", "short 0"];
  assert.deepEqual(positions.map(readPosition), [-2, -2, -2, 3, 3, 0, 0]);
  assert.throws(() => readPosition("1.5"), /whole number/);
  assert.deepEqual(["-$4.50", "4,5"].map(readLoss), [4.5, 4.5]);
});
