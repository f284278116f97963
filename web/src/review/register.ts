import "./review.css";
import { startJudging } from "./judgements.ts";

startJudging();
