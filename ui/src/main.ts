// Starts the UI.
import "./styles/index.css";
