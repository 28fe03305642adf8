<Emitter>
  <Name>Sparks</Name>
  <Image>IMAGE_REANIM_EFFECT_GLOW</Image>
  <Additive>1</Additive>
  <ParticlesDontFollow>1</ParticlesDontFollow>
  <SpawnMinActive>14</SpawnMinActive>
  <ParticleDuration>55</ParticleDuration>
  <LaunchSpeed>[100 320]</LaunchSpeed>
  <ParticleBlue>.35</ParticleBlue>
  <ParticleScale>[.2 .35],40 0</ParticleScale>
  <Field>
    <FieldType>Friction</FieldType>
    <X>.04</X>
    <Y>.04</Y>
  </Field>
</Emitter>
