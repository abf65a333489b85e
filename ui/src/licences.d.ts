// The module that ../licences.ts makes at build time.
declare module "virtual:licences" {
  const licences: { name: string; text: string }[];
  export default licences;
}
