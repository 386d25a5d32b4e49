import { describe, expect, test } from "vitest";
import { commandFor, newPlan, type Plan } from "./plan";

const asa = { id: "asa", usable: ["fog", "rope"] };
const planned = (choices: Partial<Plan>) =>
  commandFor(asa, { ...newPlan({ actor: asa.id }), ...choices });

describe("a roll's plan", () => {
  test("makes no command until it has a skill", () => {
    expect(planned({})).toBeNull();
    expect(planned({ skill: "  ", against: "guard" })).toBeNull();
  });

  test("leaves the target of a check to the server until one is chosen", () => {
    expect(planned({ skill: " Climb " })).toEqual({
      type: "check",
      actor: "asa",
      skill: "Climb",
      details: [],
      goals: [],
      situation: 0,
    });
    expect(planned({ skill: "Climb", target: 16 })).toMatchObject({ target: 16 });
  });

  test("drops what only a check has, once someone resists", () => {
    const check = { skill: "Medic", target: 16, patient: "bo", secret: true };
    expect(planned(check)).toMatchObject({ type: "check", ...check });
    expect(planned({ ...check, against: "guard", their_skill: " " })).toEqual({
      type: "oppose",
      actor: "asa",
      skill: "Medic",
      against: "guard",
      details: [],
      goals: [],
      situation: 0,
    });
  });

  test("attacks with the weapon's own skill unless another is typed", () => {
    const attack = { attack: "guard", weapon: "spear", target: 12 };
    expect(planned({ ...attack, skill: "" })).toMatchObject({
      type: "attack",
      target: "guard",
      weapon: "spear",
      skill: undefined,
    });
    expect(planned({ ...attack, skill: "Throwing" })).toMatchObject({ skill: "Throwing" });
  });

  test("forgets a detail that somebody else has used meanwhile", () => {
    expect(planned({ skill: "Climb", details: ["fog", "snatched"] })?.details).toEqual(["fog"]);
  });
});
