import "./lab.css";
import "./claims.css";
import { registerOffer } from "../../links/offers.ts";
import { registerGameUse, registerScreen } from "../../registry/registry.ts";
import { labUses } from "./game-uses.ts";
import { LabScreen } from "./LabScreen.tsx";
import { keepRunsThroughReload } from "./runs.ts";
import { studyOffer } from "./study-offer.ts";

registerScreen({ id: "lab", title: "Lab", icon: "flask", order: 30, View: LabScreen });
registerOffer(studyOffer);
labUses.forEach(registerGameUse);
keepRunsThroughReload();
