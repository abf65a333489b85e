title: Cold Comfort
deed: the tampering
opening: The thermostat has been under lock and key since the mutiny. Last night somebody broke in and moved it by one and a half degrees. Feelings are running high, or low.
meanwhile: The crew have split into two parties over the thermostat. The Cardigans hold the corridor.
means: [the hacksaw, the impact driver, the nail file, the geology pick, the corkscrew, the heat gun]
ending: The thermostat is reset. I have never told anyone that it is not connected.
